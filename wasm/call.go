//go:build js && wasm

package main

import (
	"context"
	"syscall/js"
	"time"

	"valet/solver"
)

// A call is one use of the bridge. Every call has the form f(subject, options).
type call struct {
	subject js.Value
	opts    solver.Options

	// The rest is for searches.
	ctx                context.Context
	cancel             func()
	signal, onProgress js.Value
	worker             js.Value       // the hooks of the pool's worker, if one made this call
	best               *solver.Result // the last answer reported
	bestValue          js.Value       // and the same in JavaScript
}

// A handler answers a call with anything that js.ValueOf takes.
type handler func(*call) (any, error)

// instant makes a function that returns its answer.
func instant(handle handler) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		return new(call).answer(handle, args)
	})
}

// searching makes a function that returns a promise, and lets the event loop run while it works.
func searching(handle handler) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		begin := js.FuncOf(func(_ js.Value, settlers []js.Value) any {
			go func() { settlers[0].Invoke(search(handle, args)) }()
			return nil
		})
		defer begin.Release()
		return js.Global().Get("Promise").New(begin)
	})
}

func search(handle handler, args []js.Value) any {
	c := new(call)
	c.ctx, c.cancel = context.WithCancel(context.Background())
	defer c.cancel()
	c.opts.OnProgress = c.report
	return c.answer(handle, args)
}

// yield lets the event loop run, and waits for as long as the worker has the search paused.
func (c *call) yield() {
	resumed := make(chan struct{}, 1)
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- struct{}{}
		return nil
	})
	defer resume.Release()

	// A timer would be slowed to 4 ms, or to a second in a hidden tab, but a message is never held back.
	// The channel is new each time, because Node serves a busy one before all else.
	channel := js.Global().Get("MessageChannel").New()
	defer channel.Get("port1").Call("close")
	channel.Get("port1").Set("onmessage", resume)
	channel.Get("port2").Call("postMessage", nil)
	<-resumed
	if paused := field(c.worker, "paused"); paused.Truthy() {
		paused.Call("then", resume)
		<-resumed
	}
}

// answer turns an error into an invalid result, so that no call throws.
func (c *call) answer(handle handler, args []js.Value) any {
	args = append(args, js.Undefined(), js.Undefined(), js.Undefined())
	c.subject, c.worker = args[0], args[2]
	if err := c.setOptions(args[1]); err != nil {
		return refusal(err)
	}
	if c.worker.Truthy() {
		c.worker.Set("limit", c.opts.Memory)
	}
	answer, err := handle(c)
	if err != nil {
		return refusal(err)
	}
	return answer
}

func (c *call) setOptions(options js.Value) error {
	if isAbsent(options) {
		return nil
	}
	if typeOf(options) != js.TypeObject {
		return fail(`The options must be an object, such as {metric: "slides"}.`)
	}
	for _, name := range keys(options) {
		if err := c.setOption(name, options.Get(name)); err != nil {
			return err
		}
	}
	return nil
}

func (c *call) setOption(name string, value js.Value) error {
	switch kind := typeOf(value); {
	case isAbsent(value) || value.Equal(js.ValueOf("")):
	case name == "signal":
		if kind != js.TypeObject {
			return fail("The option signal must be an AbortSignal.")
		}
		c.signal = value
	case name == "onProgress":
		if kind != js.TypeFunction {
			return fail("The option onProgress must be a function.")
		}
		c.onProgress = value
	case kind == js.TypeString || kind == js.TypeNumber || kind == js.TypeBoolean:
		return c.opts.Set(name, js.Global().Call("String", value).String())
	default:
		return fail("Each option must be a string, a number, true or false.")
	}
	return nil
}

// report passes on the progress of a search, and lets the event loop run so that an abort
// can arrive.
func (c *call) report(progress solver.Progress) {
	if c.onProgress.Truthy() {
		if progress.Best != c.best {
			c.best, c.bestValue = progress.Best, js.Undefined()
			if c.best != nil {
				c.bestValue = toJS(c.best)
			}
		}
		// By way of a promise, since an exception thrown straight into Go would end it.
		js.Global().Get("Promise").Call("resolve", object{
			"index":      progress.Index,
			"elapsed":    float64(progress.Elapsed) / float64(time.Millisecond),
			"metric":     progress.Metric,
			"lowerBound": progress.LowerBound,
			"best":       c.bestValue,
		}).Call("then", c.onProgress)
	}
	c.yield()
	if field(c.signal, "aborted").Truthy() {
		c.cancel()
	}
}
