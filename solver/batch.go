package solver

import (
	"context"
	"io"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"valet/solver/internal/search"
)

// SolveAll answers the puzzles of an input on all cores, and yields the
// results in order as they come. A bad puzzle costs only its own result.
// After ctx is cancelled, each puzzle that is left gets only a moment's work.
func SolveAll(ctx context.Context, input io.Reader, opts Options) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		b := &batch{opts: opts, objective: opts.objective(), limits: opts.limits()}
		if cores := runtime.GOMAXPROCS(0); cores > 1 {
			b.share(ctx, input, cores, yield)
			return
		}
		index, search := 0, new(search.Search)
		for p, err := range ParseAll(input, opts) {
			if !yield(b.answer(ctx, search, index, p, err)) {
				return
			}
			index++
		}
	}
}

type batch struct {
	opts      Options
	objective search.Objective
	limits    search.Limits
	sharing   sync.RWMutex // the memory
	reporting sync.Mutex
}

func (b *batch) answer(ctx context.Context, search *search.Search, index int, p Puzzle, err error) Result {
	if err != nil {
		return Refusal(err)
	}
	objective := b.objective
	if objective.OnProgress != nil {
		objective.OnProgress = func(progress Progress) {
			b.reporting.Lock()
			defer b.reporting.Unlock()
			progress.Index = index
			b.opts.OnProgress(progress)
		}
	}
	b.sharing.RLock()
	result := p.solve(search.Begin(ctx, objective, b.limits), &b.opts)
	b.sharing.RUnlock()
	if !search.Crowded() {
		return result
	}
	// Its neighbours must not decide a puzzle's result, so it runs again alone.
	b.sharing.Lock()
	defer b.sharing.Unlock()
	if again := p.solve(search.Begin(ctx, objective, b.limits), &b.opts); again.Status != Undecided || result.Status == Undecided {
		return again
	}
	return result
}

// group is puzzles that travel between goroutines together, since handing over
// an easy one costs more than solving it. Workers still claim them one by one,
// so that hard ones spread over the cores.
type group struct {
	bytes    int // of the input, about
	first    int // index in the batch
	jobs     []job
	claimed  atomic.Int64
	left     atomic.Int64
	finished chan struct{}
}

type job struct {
	puzzle Puzzle
	err    error
	result Result
	done   atomic.Bool
}

const (
	groupSize, groupsAhead = 256, 8
	// patience is how long a finished result may wait for the rest of its group.
	patience = 10 * time.Millisecond
)

func (b *batch) share(ctx context.Context, input io.Reader, cores int, yield func(Result) bool) {
	ctx, cancel := context.WithCancel(ctx)
	inOrder, work, abandoned := make(chan *group, groupsAhead), make(chan *group, groupsAhead*cores), make(chan struct{})
	var workers sync.WaitGroup
	defer func() {
		cancel()
		close(abandoned)
		workers.Wait() // but not for the reader, which may be blocked
	}()
	// Puzzles and their results take many times the memory of their text, so the
	// reader keeps only so many bytes ahead of the results that have been yielded.
	ahead, mostAhead, yielded := 0, int(b.opts.memory()/128), make(chan int, groupsAhead+2)
	go b.read(input, func(g *group) bool {
		if g == nil {
			close(inOrder)
			return false
		}
		ok := send(inOrder, g, abandoned)
		for range min(cores, len(g.jobs)) {
			ok = ok && send(work, g, abandoned)
		}
		for ahead += g.bytes; ok && (ahead > mostAhead || len(yielded) > 0); {
			select {
			case bytes := <-yielded:
				ahead -= bytes
			case <-abandoned:
				ok = false
			}
		}
		return ok
	})
	for range cores {
		workers.Go(func() { b.work(ctx, work, abandoned) })
	}

	tick := time.NewTicker(patience)
	defer tick.Stop()
	for g := range inOrder {
		for i := range g.jobs {
			for !g.jobs[i].done.Load() {
				select {
				case <-g.finished:
				case <-tick.C:
				}
			}
			if !yield(g.jobs[i].result) {
				return
			}
		}
		clear(g.jobs)
		spareJobs.Put((*[groupSize]job)(g.jobs[:groupSize]))
		yielded <- g.bytes
	}
}

var spareJobs = sync.Pool{New: func() any { return new([groupSize]job) }}

func newGroup(first int) *group {
	jobs, _ := spareJobs.Get().(*[groupSize]job)
	return &group{first: first, jobs: jobs[:0], finished: make(chan struct{})}
}

func send(to chan<- *group, g *group, abandoned <-chan struct{}) bool {
	select {
	case to <- g:
		return true
	case <-abandoned:
		return false
	}
}

func (b *batch) work(ctx context.Context, work <-chan *group, abandoned <-chan struct{}) {
	for search := new(search.Search); ; {
		select {
		case <-abandoned:
			return
		case g := <-work:
			for i := int(g.claimed.Add(1)) - 1; i < len(g.jobs); i = int(g.claimed.Add(1)) - 1 {
				j := &g.jobs[i]
				j.result = b.answer(ctx, search, g.first+i, j.puzzle, j.err)
				j.done.Store(true)
				if g.left.Add(-1) == 0 {
					close(g.finished)
				}
			}
		}
	}
}

// read delivers groups, and then nil. A group also ends before each read of
// the input, which may block, so no puzzle waits for a later one to arrive.
func (b *batch) read(input io.Reader, deliver func(*group) bool) {
	g, wanted := newGroup(0), true
	flush := func() {
		if full := g; len(full.jobs) > 0 && wanted {
			g = newGroup(full.first + len(full.jobs))
			full.left.Store(int64(len(full.jobs)))
			wanted = deliver(full)
		}
	}
	for p, err := range ParseAll(readerFunc(func(buffer []byte) (int, error) {
		flush()
		if !wanted {
			return 0, io.EOF
		}
		n, err := input.Read(buffer)
		g.bytes += n
		return n, err
	}), b.opts) {
		g.jobs = append(g.jobs, job{puzzle: p, err: err})
		if len(g.jobs) == groupSize {
			flush()
		}
		if !wanted {
			return
		}
	}
	flush()
	deliver(nil)
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(buffer []byte) (int, error) { return read(buffer) }
