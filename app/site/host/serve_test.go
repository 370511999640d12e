package host

import (
	"flag"
	"io"
	"net"
	"net/http/httptest"
	"strings"
	"testing"
)

// No test listens beyond loopback: for the room, only the choice of address is checked.
func TestOnlyTheRoomOptionLeavesLoopback(t *testing.T) {
	for line, want := range map[string]string{
		"": "127.0.0.1:8041", "-port 0": "127.0.0.1:0", "-room": ":8041", "--room --port=80": ":80",
		"-port 65536": "", "-port -1": "",
	} {
		var options Options
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		options.AddFlags(flags)
		if err := flags.Parse(strings.Fields(line)); err != nil {
			t.Fatal(err)
		}
		if got, err := options.address(); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v; want %q", line, got, err, want)
		}
	}
}

func TestABusyPortIsRefusedWithAWayForward(t *testing.T) {
	busy := httptest.NewServer(Handler(sample))
	defer busy.Close()
	err := Serve(t.Context(), Handler(sample), Options{Port: busy.Listener.Addr().(*net.TCPAddr).Port}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "-port") {
		t.Errorf("got %v", err)
	}
}

func TestTheGreetingListsOnlyWhatTheRoomCanReach(t *testing.T) {
	var addresses []net.Addr
	for _, ip := range []string{"127.0.0.1", "::1", "fe80::1", "169.254.3.4", "192.0.2.7"} {
		addresses = append(addresses, &net.IPNet{IP: net.ParseIP(ip)})
	}
	room := Options{Port: 8041, Room: true}
	got := greeting(room, addresses)
	if strings.Count(got, "http://") != 2 || !strings.Contains(got, "http://192.0.2.7:8041/") || !strings.Contains(got, "plain HTTP") {
		t.Errorf("with a network:\n%s", got)
	}
	if got := greeting(room, addresses[:4]); !strings.Contains(got, "no network") || !strings.Contains(got, "ninguna red") {
		t.Errorf("with no network:\n%s", got)
	}
	if got := greeting(Options{Port: 8041}, addresses); strings.Count(got, "http://") != 1 || !strings.Contains(got, "-room") {
		t.Errorf("alone:\n%s", got)
	}
}
