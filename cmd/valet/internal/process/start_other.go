//go:build !unix && !windows

package process

import (
	"os"
	"os/exec"
)

// Signals would end this process. A caller catches them, and cancels [Run].
var Signals = []os.Signal{os.Interrupt}

func start(cmd *exec.Cmd) (endAll func(), err error) { return func() {}, cmd.Start() }

func signalOf(*os.ProcessState) string { return "" }
