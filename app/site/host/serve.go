package host

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"
)

// usualPort stays the same from run to run because a browser keeps progress,
// and the installed site, by host and port.
const usualPort = 8041

// Options says where to listen.
type Options struct {
	// Port 0 takes any free port.
	Port int
	// Room serves the other devices on the network, not only this one.
	Room bool
}

// AddFlags lets a command line set the options.
func (o *Options) AddFlags(flags *flag.FlagSet) {
	flags.IntVar(&o.Port, "port", usualPort, "the `number` of the port to listen on; 0 takes any free one")
	flags.BoolVar(&o.Room, "room", false, "serve every device on this network, not only this computer")
}

func (o *Options) address() (string, error) {
	if o.Port < 0 || o.Port > 65535 {
		return "", fmt.Errorf("the port must be from 0 to 65535, not %d", o.Port)
	}
	if o.Room {
		return ":" + strconv.Itoa(o.Port), nil
	}
	return "127.0.0.1:" + strconv.Itoa(o.Port), nil
}

// Serve prints the site's address, and serves it until the context ends.
func Serve(ctx context.Context, site http.Handler, options Options, out io.Writer) error {
	address, err := options.address()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w\nIf Corro is already running, open that one; or choose another port with -port", err)
	}
	defer listener.Close()

	var neighbours []net.Addr
	if options.Room {
		if neighbours, err = net.InterfaceAddrs(); err != nil {
			return fmt.Errorf("finding this computer's address: %w", err)
		}
	}
	options.Port = listener.Addr().(*net.TCPAddr).Port
	fmt.Fprint(out, greeting(options, neighbours))

	server := &http.Server{Handler: site, ReadHeaderTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
