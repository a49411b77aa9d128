package main

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"strings"
)

var (
	scriptTag = regexp.MustCompile(`[ \t]*<script (?:defer|async) src="([^"]+)"></script>\n?`)
	styleTag  = regexp.MustCompile(`[ \t]*<link rel="stylesheet" href="([^"]+)" ?/?>\n?`)
	// otherFile finds a tag that would load a file which the bundler has not taken.
	otherFile = regexp.MustCompile(`<script\b[^>]*>|<(?:link|img)\b[^>]*\b(?:href|src)="[^":]*"`)
	// wholeLineComment finds a comment that has its lines to itself. With the JSDoc types, such comments are a quarter of the scripts.
	wholeLineComment = regexp.MustCompile(`(?m)^(?://.*|/\*(?:[^*]|\*+[^*/])*\*+/)\n`)
	indentation      = regexp.MustCompile(`(?m)^[ \t]+`)
	// endOfInline finds what would end an inline script or style early, or stop it from ending.
	endOfInline = regexp.MustCompile(`(?i)</script|</style|<!--`)
)

// A site is index.html without its scripts and styles, and the text of those.
// The solver stays apart from the page's scripts, since it is large and a release may leave it unchanged.
type site struct {
	html, styles, solver, scripts string
	app                           map[string]string // the files of a hosted site's home-screen app, by name
}

func readSite(web fs.FS) (site, error) {
	html, err := readText(web, "index.html")
	if err != nil {
		return site{}, err
	}
	html, styles := takeTags(html, styleTag)
	html, scripts := takeTags(html, scriptTag)
	if len(scripts) == 0 || scripts[0] != solverName {
		return site{}, fmt.Errorf("index.html must load %s first", solverName)
	}
	if tag := otherFile.FindString(html); tag != "" {
		return site{}, fmt.Errorf("index.html has %s, but only deferred or async scripts and stylesheets are bundled", tag)
	}
	for _, landmark := range []string{"</head>", "</body>", "script-src 'self'", "style-src 'self'"} {
		if strings.Count(html, landmark) != 1 {
			return site{}, fmt.Errorf("index.html must have %s exactly once", landmark)
		}
	}

	s := site{html: html}
	var errs [4]error
	s.styles, errs[0] = readText(web, styles...)
	s.solver, errs[1] = readText(web, scripts[0])
	s.scripts, errs[2] = readText(web, scripts[1:]...)
	s.app, errs[3] = readApp(web)
	s.scripts, s.styles = minified(s.scripts), minified(s.styles)
	return s, errors.Join(errs[:]...)
}

// minified leaves out comments and indentation, so no string in the code may have an indented line.
func minified(code string) string {
	return wholeLineComment.ReplaceAllString(indentation.ReplaceAllString(code, ""), "")
}

func readApp(web fs.FS) (map[string]string, error) {
	files := map[string]string{}
	for _, name := range []string{"offline.js", "manifest.json", "icon.png"} {
		data, err := fs.ReadFile(web, "app/"+name)
		if err != nil {
			return nil, err
		}
		files[name] = string(data)
	}
	return files, nil
}

// takeTags removes the tags from html, and lists the files that they name.
func takeTags(html string, tag *regexp.Regexp) (rest string, names []string) {
	for _, match := range tag.FindAllStringSubmatch(html, -1) {
		names = append(names, match[1])
	}
	return tag.ReplaceAllString(html, ""), names
}

// hosted returns the files for a static host. What the page runs is named after its content,
// so that no cache can pair one release's page with another's scripts.
func (s site) hosted() map[string]string {
	files := maps.Clone(s.app)
	add := func(stem, extension, text string) string {
		sum := sha256.Sum256([]byte(text))
		name := fmt.Sprintf("%s.%x.%s", stem, sum[:6], extension)
		files[name] = text
		return name
	}
	var parts []string
	for _, part := range inParts(s.solver) {
		parts = append(parts, add("valet", "js", part))
	}
	tags := `<meta name="solver" content="` + strings.Join(parts, " ") + "\">\n" +
		`<link rel="stylesheet" href="` + add("page", "css", s.styles) + "\">\n" +
		`<script defer src="` + add("page", "js", s.scripts) + "\"></script>\n" +
		`<link rel="manifest" href="manifest.json">` + "\n" +
		`<link rel="apple-touch-icon" href="icon.png">` + "\n"
	files["index.html"] = strings.NewReplacer(
		"</head>", tags+"</head>",
		"worker-src blob:", "worker-src 'self' blob:; manifest-src 'self'",
	).Replace(s.html)
	return files
}

// oneFile returns the site as one page, whose policy allows its own inline code, by hash, and no file at all.
func (s site) oneFile() (string, error) {
	if found := endOfInline.FindString(s.styles + s.solver + s.scripts); found != "" {
		return "", fmt.Errorf("a script or stylesheet holds %q, which cannot stand inside a page", found)
	}
	return strings.NewReplacer(
		"style-src 'self'", "style-src "+hashSource(s.styles),
		"script-src 'self'", "script-src "+hashSource(s.solver)+" "+hashSource(s.scripts),
		"img-src 'self'", "img-src",
		"</head>", "<style>"+s.styles+"</style>\n<script>"+s.solver+"</script>\n</head>",
		// Inline scripts cannot be deferred, so the page's come after all that they look for.
		"</body>", "<script>"+s.scripts+"</script>\n</body>",
	).Replace(s.html), nil
}

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
