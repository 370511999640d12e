package shell

import (
	"corro/app/address"
	"corro/app/course"
	"corro/app/lesson"
	"corro/app/page"
	"corro/app/page/circlelab"
	"corro/app/page/gamelab"
	"corro/app/page/home"
	"corro/app/page/practice"
	"corro/app/page/teach"
	"corro/app/page/worksheet"
)

// families is the one place where a family of pages is registered.
var families = []page.Family{
	home.Family,
	lesson.Family(course.Lessons...),
	circlelab.Family,

	gamelab.Family,

	practice.Family,

	worksheet.Family,

	teach.Family,
}

// section is an entry of the main menu.
type section struct {
	name string
	to   address.Address
	// prefixes are the paths below which the entry is the current one.
	prefixes []string
}

var sections = []section{
	{"lessons", address.Home(), []string{address.LessonsPath}},
	{"circle", address.Address{Path: address.CirclePath}, nil},
	{"play", address.Address{Path: address.PlayPath}, nil},
	{"practice", address.Practice(""), nil},
	{"teach", address.Teach(""), []string{"teach/", "worksheet/"}},
}
