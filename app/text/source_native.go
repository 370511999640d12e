//go:build !js

package text

// resolve returns a words file's text, which outside the browser is embedded whole.
func resolve(embedded string, _ Language) string { return embedded }

// report fails the test or the build.
func report(problem string) { panic(problem) }
