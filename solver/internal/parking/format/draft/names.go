package draft

import (
	"slices"
	"strconv"

	"valet/solver/internal/message"
	"valet/solver/internal/parking/lot"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// LongestName is the most letters and digits that name a car.
const LongestName = 3

// IsName reports whether a mark is all letters and digits.
func IsName(mark string) bool {
	for i := range len(mark) {
		if !text.IsLetter(mark[i]) && !text.IsDigit(mark[i]) {
			return false
		}
	}
	return mark != ""
}

// OneCharacter reports whether a name is one that a grid can hold.
func OneCharacter(name string) bool { return len(name) == 1 && IsName(name) }

// LongNames reports whether some car's name has several characters.
func LongNames(cars []puzzle.Piece) bool {
	return slices.ContainsFunc(cars, func(car puzzle.Piece) bool { return len(car.Name) > 1 })
}

// Short is a name as it may stand in a sentence.
func Short(name string) string {
	if IsName(name) && len(name) <= LongestName {
		return name
	}
	return message.Quote(name)
}

// Named finds the car with a name.
func Named(cars []puzzle.Piece, name string) (puzzle.Piece, bool) {
	for i := range cars {
		if cars[i].Name == name {
			return cars[i], true
		}
	}
	return puzzle.Piece{}, false
}

// Likeliest is the first of some names that a car has, or "".
func Likeliest(cars []puzzle.Piece, names ...string) string {
	for _, name := range names {
		if _, ok := Named(cars, name); ok {
			return name
		}
	}
	return ""
}

// SpareName counts through the letters and digits, and then the numbers from 10.
func SpareName(i int) string {
	if i < len(lot.SpareNames) {
		return lot.SpareNames[i : i+1]
	}
	return strconv.Itoa(i - len(lot.SpareNames) + 10)
}

// Rename gives a spare name to each car whose own does not fit.
func Rename(cars []puzzle.Piece, fits func(name string) bool) []puzzle.Piece {
	if !slices.ContainsFunc(cars, func(car puzzle.Piece) bool { return !fits(car.Name) }) {
		return cars
	}
	cars = slices.Clone(cars)
	spare := 0
	for i := range cars {
		for taken := !fits(cars[i].Name); taken; spare++ {
			name := SpareName(spare)
			_, taken = Named(cars, name)
			taken = taken || len(name) == 1 && !fits(name)
			if !taken {
				cars[i].Name = name
			}
		}
	}
	return cars
}
