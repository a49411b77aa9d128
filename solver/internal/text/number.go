package text

// Huge stands for every whole number too large to mean anything here.
const Huge = 1<<31 - 1

// Number reads a whole number without a sign, as a spreadsheet's "3.0" too.
func Number(word string) (n int, ok bool) {
	digits := 0
	for ; digits < len(word) && IsDigit(word[digits]); digits++ {
		n = int(min(int64(n)*10+int64(word[digits]-'0'), Huge))
	}
	rest := word[digits:]
	return n, digits > 0 && (rest == "" || rest == ".0" || rest == ".00")
}

// IsNumber reports whether Number reads a word.
func IsNumber(word string) bool {
	_, ok := Number(word)
	return ok
}

// SquareSide is the side of a square board of n cells, 2×2 or more, or else 0.
func SquareSide(n int) int {
	for side := 2; side*side <= n; side++ {
		if side*side == n {
			return side
		}
	}
	return 0
}

// Commonest is the most frequent of value(0) to value(n-1). Of several that tie, it is the
// first.
func Commonest(n int, value func(int) int) (commonest int) {
	values, most := make([]int, n), 0
	for i := range values {
		values[i] = value(i)
	}
	for i := 0; most < n-i; i++ {
		count := 0
		for _, other := range values[i:] {
			if other == values[i] {
				count++
			}
		}
		if count > most {
			commonest, most = values[i], count
		}
	}
	return commonest
}

// CountTrue is how many of some conditions hold. For one condition, it is 1 or 0.
func CountTrue(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}
