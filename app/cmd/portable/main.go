// Portable is the program of a release: it carries the whole site and serves it.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"

	"corro/app/site/host"
)

// "./build.sh package" adds the site's zip to this folder while it compiles.
// The pattern is wide so that the package also compiles without it.
//
//go:embed *
var folder embed.FS

func main() {
	var listen host.Options
	listen.AddFlags(flag.CommandLine)
	flag.Parse()
	if err := serve(listen); err != nil {
		fmt.Fprintln(os.Stderr, "corro:", err)
		os.Exit(1)
	}
}

func serve(listen host.Options) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("%q is not an option; there are only -port and -room", flag.Arg(0))
	}
	archive, err := folder.ReadFile("corro-site.zip")
	if err != nil {
		return errors.New(`this program holds no site: build it with "./build.sh package"`)
	}
	files, err := host.Unzip(archive)
	if err != nil {
		return fmt.Errorf("this program is damaged; download it again: %w", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return host.Serve(ctx, host.Handler(files), listen, os.Stdout)
}
