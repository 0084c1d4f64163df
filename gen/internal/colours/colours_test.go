package colours

import (
	"strings"
	"testing"
)

const usual = "#1f4fc4"

func readTile(custom string) (string, []error) {
	theme, warnings := Read(Sheet{"tokens.css", []byte(":root { --paper: #fff; --tile: " + usual + " }")}, Sheet{"custom.css", []byte(custom)})
	return Hex(theme.Tile), warnings
}

func TestTheUsualWaysToWriteAColour(t *testing.T) {
	t.Parallel()
	for _, value := range []string{
		"#639", "#663399", "#663399FF", "RebeccaPurple", "rgb(102, 51, 153)", "rgb(40%\n\t20% 60%)", "rgba(102,51,153,1)",
		"hsl(270, 50%, 40%)", "hsl(270deg 50 40)", "hwb(270 20% 40%)", "oklch(44.03% 0.1603 303.37)",
		"#639 !important", "/* ours; } */ #639", "var(--brand)", "var(--unset, rgb(102 51 153))", "var(--unset, var(--brand))",
		"hsl(var(--hue) 50% 40%)", "light-dark(rgb(102, 51, 153), pink)",
	} {
		if got, warnings := readTile(":root { --tile: " + value + "; --brand: #639; --hue: 270 }"); got != "#663399" || warnings != nil {
			t.Errorf("%s gives %s and %v", value, got, warnings)
		}
	}
	if got, _ := readTile(":root { --tile: rgb(0 0 0 / 20%) }"); got != "#cccccc" {
		t.Errorf("thin black on white paper gives %s", got)
	}
}

func TestOnlyTheWholePagesLightThemeCounts(t *testing.T) {
	t.Parallel()
	const red = "#ff0000"
	for css, want := range map[string]string{
		":root{--tile:blue}:root{--tile:red}":                                       red,
		":root{--tile:red!important}:root{--tile:blue}":                             red,
		"body{--tile:red}:root{--tile:blue}":                                        red,
		"@import 'a.css'; html, :root { a { color: blue } --tile: red":              red,
		"@media screen and (prefers-color-scheme:light) { :root { --tile: red } }":  red,
		":root{--tile:red} @media (prefers-color-scheme: dark){:root{--tile:blue}}": red,
		":root { @media (prefers-color-scheme: dark) { --tile: red } }":             usual,
		"@media print { :root { --tile: red } }":                                    usual,
		"html { --tile: red }":                                                      usual,
		".footer { --tile: red }":                                                   usual,
		"/* :root { --tile: red } */ }}":                                            usual,
		`a::after { content: "} :root { --tile: red }" }`:                           usual,
	} {
		if got, warnings := readTile(css); got != want || warnings != nil {
			t.Errorf("%s gives %s and %v, want %s", css, got, warnings, want)
		}
	}
}

func TestAColourThatCannotBeReadGetsAWarning(t *testing.T) {
	t.Parallel()
	for _, value := range []string{"", "purpel", "663399", "#66339", "color-mix(in srgb, red, blue)", "var(--unset)", "var(--tile) var(--tile)"} {
		got, warnings := readTile(":root {\n  /* a\n b */\n  --tile: " + value + ";\n}")
		if got != usual || len(warnings) != 1 || !strings.HasPrefix(warnings[0].Error(), `custom.css:4: the build cannot read "`+value) {
			t.Errorf("%q gives %s and %v", value, got, warnings)
		}
	}
}
