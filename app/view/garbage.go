package view

import (
	"runtime"
	"time"
)

// idleCollector collects garbage between the reader's actions. With one thread, a
// collection that fell during an action would hold up its frame.
type idleCollector struct{ due bool }

// collectIfNear collects just after the frame, if a collection is getting near. Even asking is too slow for the frame.
func (c *idleCollector) collectIfNear() {
	if c.due {
		return
	}
	c.due = true
	time.AfterFunc(2*AfterPaint, func() {
		var memory runtime.MemStats
		if runtime.ReadMemStats(&memory); memory.HeapAlloc >= memory.NextGC/3*2 {
			runtime.GC()
		}
		c.due = false
	})
}
