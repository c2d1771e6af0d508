//go:build !js

package triangles

import (
	"bufio"
	"fmt"
	"net"
	"regexp"
	"strings"
	"testing"

	"quartet/scenes/dev/scenetest"
)

// hostOnAFreePort finishes the set-up, and connects a bot to the address that is shown.
func hostOnAFreePort(p *scenetest.Player) (net.Conn, *bufio.Reader) {
	p.Reach("Port")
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
		p.Reach("As in Review")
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

func TestTheClockIsTheRefereesAndIsKept(t *testing.T) {
	p := scenetest.Open(t, Game())
	p.Tap("Bots", "Set up", "Seconds a move")
	p.Type("1")
	hostOnAFreePort(p)
	p.Await("gave no line within 1s")

	p.Tap("Set up", "No time limit, for a debugger")
	hostOnAFreePort(p)
	p.Await("No time limit")
	p.Tap("Stop")

	p.Restart()
	p.App.Open("triangles")
	p.Tap("Set up")
	p.Expect("as long as you like")
	p.Tap("No time limit, for a debugger")
	p.Expect("Seconds a move 1 ")
}

func TestASetUpSavedWithNoClockHasTheUsualOne(t *testing.T) {
	p := scenetest.Start(t, Game())
	p.App.Library().Set(hostingKey, map[string]any{"seats": []string{"socket", "person"}, "port": 8123, "start": "-"})
	p.App.Open("triangles")
	p.Tap("Bots", "Set up")
	p.Expect("8123", "Seconds a move 10 ")
}
