package view

import (
	"runtime"
	"time"
)

// idleCollector collects garbage between the reader's actions. With one thread, a
// collection that fell during an action would hold up its frame.
type idleCollector struct{ due bool }

// collectIfNear arranges a collection for just after the frame, if one is getting near.
func (c *idleCollector) collectIfNear() {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if c.due || memory.HeapAlloc < memory.NextGC/3*2 {
		return
	}
	c.due = true
	time.AfterFunc(2*AfterPaint, func() {
		runtime.GC()
		c.due = false
	})
}
