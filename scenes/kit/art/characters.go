package art

import "quartet/scenes/kit/graph"

// The characters' colours keep clear of the sides' amber and blue.
var (
	lime     = tones(0xE6FFB8, 0x93D94E, 0x3C8420)
	teal     = tones(0xB4F5E4, 0x2FB5A0, 0x0E5F62)
	taupe    = tones(0xD2C2C6, 0x917E8C, 0x4A3B4E)
	rose     = tones(0xFFE4EC, 0xFF8FB0, 0xC23E6E)
	chestnut = tones(0xE0AC80, 0xA8683C, 0x5C3018)
	russet   = tones(0xFFA98A, 0xF2512E, 0x9C1F14)
	lilac    = tones(0xEEDDFF, 0xB58CFF, 0x6438B8)
	ash      = tones(0xD5D8E4, 0x8E93A8, 0x464A60)
	indigo   = tones(0xA9A0F0, 0x5C52AC, 0x262058)
	plum     = tones(0xF2B8DA, 0xB85C94, 0x64244E)
	gold     = tones(0xFFFDF0, 0xEBD9A0, 0x96782F)

	cream = graph.Hex(0xFFF4E2)
	pink  = graph.Hex(0xFFB3C4)
)

// characterOf draws a head about 80 units across, around the origin.
func characterOf(who Who) character {
	return map[Who]func() character{
		Dice: dice, Glutton: glutton, Owl: owl, Sage: sage, Mole: mole, Hare: hare,
		Bear: bear, Fox: fox, Mouse: mouse, Badger: badger, Raven: raven, Otter: otter,
	}[who]()
}

func nose(y, radius float64, colour graph.Colour) graph.Part {
	return graph.Part{Path: graph.Oval(0, y, radius, 0.72*radius), Fill: graph.Rounded(colour.Mix(graph.White, 0.45), colour, colour), Stroke: Ink, Width: 2}
}

func dice() character {
	return character{eye: graph.P(13, -5), lips: 12, head: []graph.Part{
		outlined(graph.Slab(graph.R(-39, -39, 78, 78), 18), Steel.Rounded()),
		filled(pair(27, -27, 4.5, 4.5)+pair(27, 24, 4.5, 4.5), Danger.Shade),
	}}
}

func glutton() character {
	return character{eye: graph.P(16, -7), lips: 13, head: []graph.Part{
		outlined("M-34,-18 Q-44,-32 -37,-47 Q-29,-34 -14,-31Z M34,-18 Q44,-32 37,-47 Q29,-34 14,-31Z", graph.Flat(cream)),
		outlined(graph.Oval(0, 2, 46, 37), lime.Rounded()),
		filled(pair(29, 10, 8, 6), Danger.Body.Alpha(0.7)),
	}}
}

func owl() character {
	return character{eye: graph.P(16, -6), whites: 13, beaked: true, head: []graph.Part{
		outlined("M-39,-47 Q-22,-33 0,-36 Q22,-33 39,-47 C48,-10 47,40 0,40 C-47,40 -48,-10 -39,-47Z", teal.Rounded()),
		filled("M0,-18 C-12,-34 -36,-26 -35,-5 C-34,14 -14,18 0,14 C14,18 34,14 35,-5 C36,-26 12,-34 0,-18Z", teal.Light.Alpha(0.7)),
		stroked("M-24,23 Q-19,29 -14,24 M14,24 Q19,29 24,23", teal.Shade, 2.5),
		{Path: "M-7,7 Q0,2 7,7 Q5,17 0,22 Q-5,17 -7,7Z", Fill: Brass.Downwards(), Stroke: Ink, Width: 2.5},
	}}
}

func sage() character {
	return character{eye: graph.P(14, -3), lips: 14, head: []graph.Part{
		outlined(graph.Oval(0, 1, 39, 39), gold.Rounded()),
		outlined("M-25,-28 L-31,-54 L-13,-43 L0,-58 L13,-43 L31,-54 L25,-28 Q0,-34 -25,-28Z", graph.Downwards(Brass.Light, Brass.Body)),
		{Path: graph.Oval(0, -41, 4, 4.5), Fill: Danger.Rounded()},
	}}
}

func mole() character {
	return character{eye: graph.P(13, -11), whites: 9.5, lips: 22, head: []graph.Part{
		stroked("M-6,-40 L-9,-48 M0,-41 L0,-51 M6,-40 L10,-47", taupe.Body, 3.5),
		outlined("M0,-41 C26,-41 42,-10 42,12 C42,32 22,39 0,39 C-22,39 -42,32 -42,12 C-42,-10 -26,-41 0,-41Z", taupe.Rounded()),
		filled(graph.Oval(0, 18, 20, 16), taupe.Light),
		stroked("M-15,10 L-33,6 M-16,15 L-34,17 M15,10 L33,6 M16,15 L34,17", Ink, 1.6),
		stroked("M-33,-15 L33,-15"+pair(13, -11, 11.5, 11.5), Brass.Light, 3),
		nose(9, 9, rose.Body),
	}}
}

func hare() character {
	return character{eye: graph.P(15, 0), lips: 21, head: []graph.Part{
		outlined("M-25,-16 C-38,-42 -31,-61 -21,-61 C-10,-61 -3,-42 -5,-20Z M5,-20 C4,-42 15,-62 26,-59 C36,-56 38,-38 25,-16Z", rose.Downwards()),
		filled("M-19,-24 C-27,-42 -24,-53 -21,-53 C-16,-53 -11,-42 -12,-26Z M12,-26 C12,-40 19,-53 24,-51 C28,-49 27,-38 19,-24Z", rose.Light),
		outlined(graph.Oval(0, 6, 38, 33), rose.Rounded()),
		filled(graph.Oval(0, 21, 19, 14), cream),
		stroked("M-22,15 L-44,11 M-22,20 L-43,24 M22,15 L44,11 M22,20 L43,24", cream, 1.6),
		nose(12, 5, rose.Shade),
	}}
}

func bear() character {
	return character{eye: graph.P(17, -8), lips: 20, head: []graph.Part{
		outlined(pair(30, -30, 14, 14), chestnut.Downwards()),
		filled(pair(31, -31, 7, 7), chestnut.Light),
		outlined(graph.Oval(0, 1, 42, 38), chestnut.Rounded()),
		filled(graph.Oval(0, 17, 20, 16), graph.Hex(0xF6DDB8)),
		nose(8, 7, Ink),
	}}
}

func fox() character {
	const outline = "M0,-33 C22,-33 36,-20 39,-4 L48,10 C34,22 18,39 0,39 C-18,39 -34,22 -48,10 L-39,-4 C-36,-20 -22,-33 0,-33Z"
	return character{eye: graph.P(17, -6), lips: 22, head: []graph.Part{
		outlined("M-37,-10 Q-44,-34 -37,-53 Q-18,-45 -8,-30Z M37,-10 Q44,-34 37,-53 Q18,-45 8,-30Z", russet.Downwards()),
		filled("M-32,-22 L-33,-43 L-18,-31Z M32,-22 L33,-43 L18,-31Z", cream),
		{Path: outline, Fill: russet.Rounded()},
		filled("M-48,10 Q-20,-3 0,15 Q20,-3 48,10 C34,22 18,39 0,39 C-18,39 -34,22 -48,10Z", cream),
		stroked(outline, Ink, 4),
		nose(13, 5.5, Ink),
	}}
}

func mouse() character {
	return character{eye: graph.P(13, 0), lips: 21, head: []graph.Part{
		outlined(pair(28, -27, 20, 20), lilac.Downwards()),
		filled(pair(29, -27, 12, 12), pink),
		outlined(graph.Oval(0, 6, 35, 33), lilac.Rounded()),
		stroked("M-18,14 L-44,9 M-18,19 L-43,23 M18,14 L44,9 M18,19 L43,23", lilac.Light, 1.6),
		nose(12, 5, rose.Body),
	}}
}

func badger() character {
	const outline = "M0,-36 C26,-36 43,-14 43,8 C43,26 20,39 0,39 C-20,39 -43,26 -43,8 C-43,-14 -26,-36 0,-36Z"
	return character{eye: graph.P(17, -4), whites: 8.5, lips: 23, head: []graph.Part{
		outlined(pair(32, -27, 11, 11), ash.Downwards()),
		filled(pair(33, -28, 5, 5), cream),
		{Path: outline, Fill: graph.Rounded(graph.White, graph.White, ash.Body)},
		filled("M-8,-35 L-28,-26 C-36,-6 -26,12 -10,16 C-5,4 -6,-16 -8,-35Z M8,-35 L28,-26 C36,-6 26,12 10,16 C5,4 6,-16 8,-35Z", ash.Shade.Mix(ash.Body, 0.2)),
		stroked(outline, Ink, 4),
		nose(14, 7, Ink),
	}}
}

func raven() character {
	return character{eye: graph.P(17, -8), whites: 9.5, beaked: true, head: []graph.Part{
		outlined("M-14,-32 Q-20,-44 -18,-52 Q-8,-48 -4,-41 Q-2,-52 6,-57 Q10,-48 9,-40 Q16,-47 24,-47 Q22,-38 14,-31Z", indigo.Downwards()),
		outlined(graph.Oval(0, 1, 40, 38), indigo.Rounded()),
		{Path: "M-13,8 Q0,-5 13,8 Q8,24 0,33 Q-8,24 -13,8Z", Fill: Steel.Downwards(), Stroke: Ink, Width: 3},
		stroked("M-11,10 L0,19 L11,10", Ink, 2),
	}}
}

func otter() character {
	return character{eye: graph.P(20, -7), lips: 19, head: []graph.Part{
		outlined(pair(39, -17, 8, 9), plum.Downwards()),
		outlined(graph.Oval(0, 3, 43, 35), plum.Rounded()),
		filled("M-39,13 Q-22,0 0,6 Q22,0 39,13 C33,29 18,36 0,36 C-18,36 -33,29 -39,13Z", cream),
		stroked("M-20,13 Q-36,9 -50,14 M-20,18 Q-35,18 -47,26 M20,13 Q36,9 50,14 M20,18 Q35,18 47,26", plum.Light, 1.8),
		nose(6, 8, Ink),
	}}
}
