package triangleboard

import (
	"bufio"
	"fmt"
	"net"
	"regexp"
	"strings"
	"testing"

	"quartet/scenes/internal/scenetest"
)

// hostOnAFreePort finishes the set-up, and connects a bot to the address that is shown.
func hostOnAFreePort(p *scenetest.Player) (net.Conn, *bufio.Reader) {
	p.Tap("Port")
	p.Type("0")
	p.Tap("Host")
	p.Await("Waiting for a bot at localhost:")
	conn, err := net.Dial("tcp", regexp.MustCompile(`localhost:\d+`).FindString(strings.Join(p.App.Stage().Outline().Text, " ")))
	if err != nil {
		p.T.Fatal(err)
	}
	p.T.Cleanup(func() { _ = conn.Close() })
	return conn, bufio.NewReader(conn)
}

func TestAStudentPlaysTheirBotAndRetriesItsFoul(t *testing.T) {
	scenetest.AtEverySize(t, Game(), func(p *scenetest.Player) {
		p.Tap("Bots")
		p.ExpectTidy()
		pace := p.Find("Pace").At(0.01, 0.5)
		p.Drag(pace, pace)
		p.Tap("Set up", "Moves second: Person")
		p.ExpectTidy()
		bot, _ := hostOnAFreePort(p)
		p.Await("s left")
		fmt.Fprint(bot, "0011")
		p.Until("the person's turn", func() bool { return p.Has("Board") })
		p.Type("2223")
		p.Await(`"30011,2223\n"`)
		fmt.Fprint(bot, "1001\n")
		p.Await("Bot 1 is disqualified: it sent 1001, which crosses")
		_ = bot.Close()
		p.ExpectTidy()

		p.Tap("Review it", "Bots", "Set up")
		p.Wait(0.3)
		p.App.Stage().Press("PageDown")
		p.Wait(0.3)
		p.Tap("As in Review")
		p.App.Stage().Press("PageUp")
		p.Wait(0.3)
		_, prompts := hostOnAFreePort(p)
		if prompt, _ := prompts.ReadString('\n'); prompt != "30011,2223\n" {
			p.T.Errorf("the retry began with %q", prompt)
		}
		p.Tap("Stop")
		if rest, err := prompts.ReadString('\n'); err == nil {
			p.T.Errorf("after Stop came %q", rest)
		}
	})
}

func TestAHostedMatchOutlivesTheWindow(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Bots", "Set up", "Moves first: Person", "Moves second: Person", "Host")
	p.Until("the person's turn", func() bool { return p.Has("Board") })
	p.Type("0011")
	p.Await("Player 2 to draw")
	p.Tap("Stop")
	p.Restart()
	p.App.Open("triangles")
	p.Tap("Set up", "Where it stopped", "Host")
	p.Await("Player 2 to draw")
	p.Expect("No seat is a socket")
	p.Tap("Stop")
}
