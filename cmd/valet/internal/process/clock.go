package process

import "time"

const (
	tick = 10 * time.Millisecond
	// longestTick is the most that one tick counts for. A longer one means that
	// Valet was suspended, as by Ctrl-Z, and a program is not charged for that.
	longestTick = 10 * tick
)

// startClock calls onTimeout once the limit has passed, unless that is 0 or less. The
// function that it returns stops the clock, and gives the time on it.
func startClock(limit time.Duration, onTimeout func()) (stop func() time.Duration) {
	stopped, total := make(chan struct{}), make(chan time.Duration)
	last := time.Now()
	go func() {
		ticker := time.NewTicker(tick)
		defer ticker.Stop()
		for elapsed := time.Duration(0); ; {
			select {
			case <-stopped:
				total <- elapsed + min(time.Since(last), longestTick)
				return
			case <-ticker.C:
				now := time.Now()
				elapsed, last = elapsed+min(now.Sub(last), longestTick), now
			}
			if limit > 0 && elapsed >= limit {
				onTimeout()
				limit = 0
			}
		}
	}()
	return func() time.Duration {
		close(stopped)
		return <-total
	}
}
