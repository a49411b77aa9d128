//go:build unix

package process

import (
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
)

// Signals would end this process, and leave the program running in its own
// group. A caller catches them, and cancels [Run].
var Signals = []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// groups are the process groups of the programs that are running.
var groups struct {
	sync.Mutex
	running map[int]bool // nil until the first one starts
}

// start gives the program a process group, which what it starts inherits.
func start(cmd *exec.Cmd) (endAll func(), err error) {
	groups.Lock()
	defer groups.Unlock()
	if groups.running == nil {
		groups.running = map[int]bool{}
		adoptOrphans()
		shareSuspension()
	}
	cmd.SysProcAttr = ownGroup()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	group := cmd.Process.Pid
	groups.running[group] = true
	return func() {
		groups.Lock()
		defer groups.Unlock()
		delete(groups.running, group)
		_ = syscall.Kill(-group, syscall.SIGKILL) // fails if none is left
		endOrphans(groups.running)
	}, nil
}

// shareSuspension makes Ctrl-Z suspend the programs too, since a terminal
// signals only this process's group.
func shareSuspension() {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		for caught := range signals {
			groups.Lock()
			passed := syscall.SIGCONT
			if caught == syscall.SIGTSTP {
				passed = syscall.SIGSTOP
			}
			for group := range groups.running {
				_ = syscall.Kill(-group, passed) // fails if it has just ended
			}
			if passed == syscall.SIGSTOP {
				_ = syscall.Kill(os.Getpid(), passed)
			}
			groups.Unlock()
		}
	}()
}

func signalOf(state *os.ProcessState) string {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() { //nolint:misspell // the standard library's name
		return status.Signal().String()
	}
	return ""
}
