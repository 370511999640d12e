// Corro builds the site into dist, and can then serve or package it. It is run
// by build.sh, from the checkout's top folder.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"corro/app/site"
	"corro/app/site/host"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "corro:", err)
		os.Exit(1)
	}
}

func run(arguments []string) error {
	if len(arguments) == 0 || !slices.Contains([]string{"build", "serve", "package"}, arguments[0]) {
		return errors.New("name a command: build, serve or package")
	}
	command := arguments[0]
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	source := site.Source{Dir: dir}
	var listen host.Options
	var watch bool
	flags := flag.NewFlagSet("./build.sh "+command, flag.ExitOnError)
	flags.Func("public", "the site's public `address`, for the sitemap, canonical links and link previews", func(typed string) (err error) {
		source.Public, err = site.ParsePublic(typed)
		return err
	})
	if command == "serve" {
		listen.AddFlags(flags)
		flags.BoolVar(&watch, "watch", false, "build again after each change; nothing is saved for offline use")
	}
	if err := flags.Parse(arguments[1:]); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not an option of %s; -help lists them", flags.Arg(0), command)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if watch {
		watcher := &site.Watcher{Dir: source.Dir, Public: source.Public, Log: os.Stdout}
		go watcher.Run(ctx)
		return host.Serve(ctx, watcher, listen, os.Stdout)
	}
	files, err := build(ctx, source)
	if err != nil {
		return err
	}
	switch command {
	case "serve":
		return host.Serve(ctx, host.Handler(files), listen, os.Stdout)
	case "package":
		return release(ctx, source.Dir, files)
	}
	fmt.Printf("Wrote %d files to dist/\n", len(files))
	return nil
}

// build compiles the client, builds the site and writes dist.
func build(ctx context.Context, source site.Source) (files host.Files, err error) {
	if source.Wasm, err = site.CompileClient(ctx, source.Dir); err != nil {
		return nil, err
	}
	if files, err = site.Build(source); err != nil {
		return nil, err
	}
	return files, site.WriteDated("dist", files, site.Date(ctx, source.Dir))
}

func release(ctx context.Context, dir string, files host.Files) error {
	fmt.Printf("Compiling %d programs, which takes a few minutes the first time.\n", len(site.Platforms))
	if err := site.Package(ctx, dir, filepath.Join(dir, "release"), files, site.Platforms); err != nil {
		return err
	}
	fmt.Println("release/" + site.ArchiveName)
	for _, platform := range site.Platforms {
		fmt.Println("release/" + platform.Program)
	}
	return nil
}
