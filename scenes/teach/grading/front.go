package grading

import (
	"fmt"
	"path/filepath"

	"quartet/assets/starters"
	"quartet/engine/text/wording"
	"quartet/scenes/kit/graph"
	"quartet/scenes/kit/layout"
	"quartet/scenes/kit/ui"
)

func (t *Tab) buildFront(n *graph.Node) {
	choose := func() {
		t.desktop.ChoosePath(t.env, "Choose a download", true, func(path string) { t.take(delivery{downloads: []string{path}}) })
	}
	start := layout.Panel(layout.Column(
		layout.Heading("Grade an assignment", ui.Title),
		layout.Text("Drop your course site's zip of mine scripts or Triangles bots on this window, with a class list if you have one. "+
			"A folder that has a folder for each student will do too.", ui.Body),
		layout.Buttons(
			ui.Button{Label: "Choose a download", Look: ui.Primary, Keys: ui.Keys("Ctrl+O"), OnTap: choose},
			ui.Button{Label: "Open a folder of marks", OnTap: func() { t.desktop.ChoosePath(t.env, "Open a folder of marks", true, t.openChosen) }},
			ui.Button{Label: "Starter kits", OnTap: t.offerKits},
		),
	))
	scrolling(layout.Column(start, t.earlierPanel(), t.homeworkPanel())).Build(n, n.Bounds)
}

// openChosen also takes a file of the folder's, such as its gradebook.
func (t *Tab) openChosen(path string) {
	if !isFolder(path) {
		path = filepath.Dir(path)
	}
	t.open(path)
}

func (t *Tab) earlierPanel() layout.Part {
	parts := []layout.Part{layout.Heading("Your marks", ui.Heading)}
	if len(t.earlier) == 0 {
		parts = append(parts, layout.Text("None yet. Each assignment will get a folder in "+t.shown(t.root)+".", ui.Note))
	}
	for _, contents := range t.earlier {
		about := describe(contents)
		if t.runningIn(contents.Path) {
			about = "At work now · " + t.job.step.Load().words
		}
		parts = append(parts, entry(contents.Path, filepath.Base(contents.Path), about, func() { t.open(contents.Path) }))
	}
	return layout.Panel(layout.Column(parts...))
}

func (t *Tab) homeworkPanel() layout.Part {
	parts := []layout.Part{layout.Heading("Homework that you have set", ui.Heading)}
	if len(t.homework) == 0 {
		parts = append(parts, layout.Text("None yet. In Mine clearing's Sandbox, paint a field and press “Set as homework”.", ui.Note))
	}
	for _, task := range t.homework {
		line := fmt.Sprintf("%s: %s, handed in as %s.script", task.Title, wording.Count(task.Field.Count(), "mine"), task.Name)
		parts = append(parts, layout.Text(line, ui.Body))
	}
	return layout.Panel(layout.Column(parts...))
}

// offerKits saves the bot that students start from, as a zip to post.
func (t *Tab) offerKits() {
	names := map[string]string{"python": "Python", "c": "C", "cpp": "C++", "java": "Java", "go": "Go"}
	var buttons []ui.Button
	for _, kit := range starters.Kits() {
		save := func() { t.env.SaveFile("triangles-"+kit.Language+".zip", kit.WriteZip) }
		buttons = append(buttons, ui.Button{Label: names[kit.Language], OnTap: ui.Dismissing(t.env, save)})
	}
	about := "A kit is a Triangles bot that plays at random, with a README for your students. Choose a language, and post the zip on your course site."
	t.dialog("Starter kits", 480, func() layout.Part { return layout.Column(layout.Text(about, ui.Body), layout.Buttons(buttons...)) })
}
