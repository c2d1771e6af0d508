//go:build e2e

package uitest

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"quartet/engine/room"
	"quartet/engine/room/guest"
	"quartet/engine/room/wire"
)

// These run the set-ups of docs/hosting.md as it writes them, apart from the ports and the folders.

// documented returns the first block of code in a language, under a heading.
func documented(t *testing.T, heading, language string) string {
	page, _ := os.ReadFile("../../../docs/hosting.md")
	block := regexp.MustCompile("(?s)\n## " + heading + "\n.*?```" + language + "\n(.*?)```").FindSubmatch(page)
	if block == nil {
		t.Fatalf("there is no %s under %s", language, heading)
	}
	return string(block[1])
}

// startDocumentedHosts runs each command under a heading, and returns the configuration with their real addresses.
func startDocumentedHosts(t *testing.T, heading, configuration string) string {
	var addresses []string
	for command := range strings.Lines(documented(t, heading, "sh")) {
		args := strings.Fields(strings.TrimPrefix(command, "quartet-cli host"))
		addresses = append(addresses, args[slices.Index(args, "--listen")+1], startHost(t, args...))
	}
	return strings.NewReplacer(addresses...).Replace(configuration)
}

// writeCertificate makes one for 127.0.0.1, and returns a client that trusts only that.
func writeCertificate(t *testing.T, folder string) *http.Client {
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().AddDate(0, 0, 7)}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	private, _ := x509.MarshalPKCS8PrivateKey(key)
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})
	write(t, folder, "fullchain.pem", string(certificate))
	write(t, folder, "privkey.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})))
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(certificate)
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}}}
}

const nginxFrame = `daemon off; pid nginx.pid; error_log stderr;
events {}
http {
access_log off;
proxy_max_temp_file_size 0; # if root starts it, its worker cannot reach the test's folder
client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
%s
}`

// startNginx returns the address that it listens at, and a client that trusts it.
func startNginx(t *testing.T, configuration string) (string, *http.Client) {
	folder := t.TempDir()
	client := writeCertificate(t, folder)
	// nginx cannot pick a free port, but takes over a socket that its environment names.
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	socket, _ := listener.File()
	defer socket.Close()
	address := listener.Addr().String()
	configuration = regexp.MustCompile(`listen \S+`).ReplaceAllString(configuration, "listen "+address)
	write(t, folder, "nginx.conf", fmt.Sprintf(nginxFrame, strings.ReplaceAll(configuration, "/etc/ssl/quartet", folder)))
	nginx := exec.Command("/usr/sbin/nginx", "-p", folder, "-e", "stderr", "-c", filepath.Join(folder, "nginx.conf"))
	nginx.Env, nginx.ExtraFiles, nginx.Stderr = []string{"NGINX=3;"}, []*os.File{socket}, os.Stderr
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { stop(nginx, os.Interrupt) })
	return address, client
}

func TestTheDocumentedProxyGivesABrowserHTTPS(t *testing.T) {
	address, _ := startNginx(t, startDocumentedHosts(t, "https", documented(t, "https", "nginx")))
	browser := openTab(t, 800, 600, false)
	browser.Browser().MustIgnoreCertErrors(true) // the certificate is the test's own
	browser.url = "https://" + asAnotherMachine(address) + "/"
	browser.invite(t).Expect(browser.url + "#room=")
}

func TestTheDocumentedProxySharesRoomsAmongHosts(t *testing.T) {
	server := strings.Replace(documented(t, "https", "nginx"), "http://127.0.0.1:8080", "http://$quartet_host", 1)
	address, client := startNginx(t, startDocumentedHosts(t, "Several hosts", documented(t, "Several hosts", "nginx")+server))
	network := wire.Network{Client: client}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	// It goes on until a room of every first character has been joined.
	for untried := room.Alphabet; untried != ""; {
		code, err := guest.Create(ctx, network, "https://"+address, room.Order{Link: "game=triangles"})
		if err != nil {
			t.Fatalf("with %s untried: %v", untried, err)
		}
		if strings.Contains(untried, code[:1]) {
			expectToJoin(ctx, t, network, "https://"+address+"/rooms/"+code)
			untried = strings.Replace(untried, code[:1], "", 1)
		}
	}
}

func expectToJoin(ctx context.Context, t *testing.T, network guest.Network, address string) {
	socket, err := network.Dial(ctx, address)
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	if err := socket.Send(ctx, fmt.Appendf(nil, `{"join": {"name": "One", "key": %q}}`, room.NewKey())); err != nil {
		t.Fatal(err)
	}
	if message, err := socket.Receive(ctx); !bytes.Contains(message, []byte(`"seat":0`)) {
		t.Fatalf("%s says %s, %v", address, message, err)
	}
}
