package process

import (
	"os"
	"os/exec"
	"syscall"
)

// Signals would end this process. A caller catches them, and cancels [Run].
var Signals = []os.Signal{syscall.SIGTERM}

var (
	kernel       = syscall.NewLazyDLL("kernel32.dll")
	createJob    = kernel.NewProc("CreateJobObjectW")
	assignToJob  = kernel.NewProc("AssignProcessToJobObject")
	terminateJob = kernel.NewProc("TerminateJobObject")
)

// start puts the program in a job, which what it starts inherits.
func start(cmd *exec.Cmd) (endAll func(), err error) {
	// A group of its own keeps Ctrl-C from the program, whose death would look like a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	job, _, err := createJob.Call(0, 0)
	if job == 0 {
		return nil, err
	}
	endAll = func() {
		_, _, _ = terminateJob.Call(job, 1)
		_ = syscall.CloseHandle(syscall.Handle(job))
	}
	if err := cmd.Start(); err != nil {
		endAll()
		return nil, err
	}
	// This fails if the program has already ended.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _, _, _ = assignToJob.Call(job, handle) })
	return endAll, nil
}

func signalOf(*os.ProcessState) string { return "" }
