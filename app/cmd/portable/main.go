// Portable is the program of a release: it carries the whole site and serves it.
package main

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"

	"corro/app/address"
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
	licences := flag.Bool("licences", false, "print the licences of the software that this program includes")
	flag.Parse()
	if err := run(listen, *licences); err != nil {
		fmt.Fprintln(os.Stderr, "corro:", err)
		os.Exit(1)
	}
}

func run(listen host.Options, licences bool) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("%q is not an option; there are only -port, -room and -licences", flag.Arg(0))
	}
	archive, err := folder.ReadFile("corro-site.zip")
	if err != nil {
		return errors.New(`this program holds no site: build it with "./build.sh package"`)
	}
	files, err := host.Unzip(archive)
	if err != nil {
		return fmt.Errorf("this program is damaged; download it again: %w", err)
	}
	if licences {
		_, err := os.Stdout.Write(bytes.TrimPrefix(files[address.LicencesFile], []byte("\ufeff")))
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return host.Serve(ctx, host.Handler(files), listen, os.Stdout)
}
