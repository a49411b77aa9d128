package solver

import (
	"context"
	"iter"
	"math/rand/v2"

	"valet/solver/internal/message"
	"valet/solver/internal/search"
)

// Draw makes the puzzle that a layout shows, or says what is wrong
// with it. A car or block with no name, or a long one, gets a spare letter. Tiles keep
// their homes if all have one, and else get the default goal. Blocks that have
// homes are the goal.
func Draw(layout Layout) (Puzzle, error) {
	k := kindNamed(layout.Puzzle)
	if k == nil || k.Draw == nil {
		return Puzzle{}, message.Fail("A puzzle called {} cannot be drawn.", message.Quote(layout.Puzzle))
	}
	return Puzzle{kind: k}.at(k.Draw(layout))
}

// DefaultRecipe is the usual size and difficulty of a new puzzle of some kind.
func DefaultRecipe(puzzle string) (recipe Recipe) {
	if k, err := kindOrDefault(puzzle); err == nil {
		recipe = k.Recipe
	}
	recipe.Puzzle = puzzle
	return recipe
}

// Generate makes a lot whose shortest answer takes exactly recipe.Slides
// slides, with no useless car, or a solvable shuffle of tiles. The same recipe
// gives the same puzzle. If none is found within the options' limits, the error
// wraps [ErrNotFound]. If they run out just after, the lot may keep useless cars.
func Generate(ctx context.Context, recipe Recipe, opts Options) (Puzzle, error) {
	k, err := kindOrDefault(recipe.Puzzle)
	if err != nil {
		return Puzzle{}, err
	}
	if k.Generate == nil {
		return Puzzle{}, message.Fail("Valet cannot generate {}. It can solve puzzles of your own.", k.Noun)
	}
	if err := opts.check(); err != nil {
		return Puzzle{}, err
	}
	s := search.New(ctx, opts.objective(), opts.limits())
	defer s.Close()
	return Puzzle{kind: k}.at(k.Generate(recipe, opts.settings(), s))
}

// GenerateSet yields count different puzzles, each as it is made, and ends at
// the first error. If recipe.LastSlides is set, their lengths rise evenly to it
// from recipe.Slides. The options' limits are for each puzzle.
func GenerateSet(ctx context.Context, recipe Recipe, count int, opts Options) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		seeds, made := setSeeds(recipe), map[string]bool{}
		for at := (Attempt{Count: count}); at.Made < count; {
			p, err := at.generate(ctx, recipe, seeds.Uint64(), opts)
			if made[p.String()] {
				at.Repeats++
				continue
			}
			if !yield(p, err) || err != nil {
				return
			}
			made[p.String()], at.Made, at.Repeats = true, at.Made+1, 0
		}
	}
}

// Attempt is one try of [GenerateSet] at its next puzzle. It lets a caller spread
// a set over threads that share no memory, and still get the same set.
type Attempt struct {
	Count   int // puzzles in the whole set
	Number  int // attempts before this one
	Made    int // different puzzles that those gave
	Repeats int // attempts since the last new puzzle
}

// Generate gives what this attempt does in the set of a recipe, which may be a
// puzzle that the set has already.
func (at Attempt) Generate(ctx context.Context, recipe Recipe, opts Options) (Puzzle, error) {
	seeds := setSeeds(recipe)
	for range at.Number {
		seeds.Uint64()
	}
	return at.generate(ctx, recipe, seeds.Uint64(), opts)
}

func setSeeds(recipe Recipe) *rand.PCG { return rand.NewPCG(recipe.Seed, 0) }

func (at Attempt) generate(ctx context.Context, recipe Recipe, seed uint64, opts Options) (Puzzle, error) {
	// mostRepeats is how often in a row a puzzle may be one already made before
	// it is taken that there are no others.
	const mostRepeats = 200
	switch {
	case ctx.Err() != nil:
		return Puzzle{}, message.NotFound(message.Text("The search was stopped after {}.", message.Count(at.Made, "puzzle")))
	case at.Repeats > mostRepeats:
		return Puzzle{}, message.NotFound(message.Text("Only {} different puzzles of this kind were found.", at.Made))
	}
	recipe.Seed = seed
	if gaps := at.Count - 1; recipe.LastSlides != 0 && gaps > 0 {
		recipe.Slides += ((recipe.LastSlides-recipe.Slides)*at.Made + gaps/2) / gaps
	}
	return Generate(ctx, recipe, opts)
}

// Harder gives the hardest position, in slides, that the cars of a lot can
// reach: this one, if none is harder. If there are too many to list within the
// options' limits it gives the hardest that it finds, whose length is still
// proven. If even this position's is not, the error wraps [ErrNotFound].
func (p Puzzle) Harder(ctx context.Context, opts Options) (Puzzle, Hardness, error) {
	if err := p.ready(&opts); err != nil {
		return Puzzle{}, Hardness{}, err
	}
	if p.kind.Harder == nil {
		return Puzzle{}, Hardness{}, message.Fail("Valet cannot make {} harder.", p.kind.Noun)
	}
	s := search.New(ctx, opts.objective(), opts.limits())
	defer s.Close()
	position, found, err := p.kind.Harder(p.position, s)
	hardest, err := p.at(position, err)
	return hardest, found, err
}
