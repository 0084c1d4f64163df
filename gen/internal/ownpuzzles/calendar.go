package ownpuzzles

import (
	"slices"
	"strings"
	"time"
)

// These names are in English, French, German, Spanish and Dutch, as simplify
// writes them. The start of a name stands for it, so the only short forms listed
// are those that leave out letters in the middle.
var (
	monthNames = wordLists(
		"january janvier januar janner enero januari",
		"february fevrier februar febrero februari",
		"march mars marz maerz mrz marzo maart mrt",
		"april avril abril",
		"may mai mayo mei",
		"june juin juni junio",
		"july juillet juli julio",
		"august aout agosto augustus",
		"september septembre septiembre setiembre",
		"october octobre oktober octubre",
		"november novembre noviembre",
		"december decembre dezember diciembre", //nolint:misspell // It is French.
	)
	weekdayNames = wordLists(
		"sunday dimanche sonntag domingo zondag",
		"monday lundi montag lunes maandag",
		"tuesday mardi dienstag martes dinsdag",
		"wednesday mercredi mittwoch miercoles woensdag",
		"thursday jeudi donnerstag jueves donderdag",
		"friday vendredi freitag viernes vrijdag",
		"saturday samedi samstag sonnabend sabado zaterdag",
	)
	// These add nothing to "the 14th of March", "le 1er mars", "14 de marzo de 2027" or "2027年3月14日".
	fillerWords = strings.Fields("the of st nd rd th le er den der el de del o e ste 年 月 日")
)

func wordLists(lines ...string) (lists [][]string) {
	for _, line := range lines {
		lists = append(lists, strings.Fields(line))
	}
	return lists
}

func startsAny(word string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, word) })
}

// monthNamed returns the month from 1 to 12, or 0 if the word names none or, like "jui", several.
func monthNamed(word string) (month int) {
	for i, names := range monthNames {
		if len(word) >= 3 && startsAny(word, names) {
			if month != 0 {
				return 0
			}
			month = i + 1
		}
	}
	return month
}

// weekdaysNamed returns each day that a word may name: "do" is Thursday in German, and Sunday in Spanish.
func weekdaysNamed(word string) (days []time.Weekday) {
	for i, names := range weekdayNames {
		if len(word) >= 2 && startsAny(word, names) {
			days = append(days, time.Weekday(i))
		}
	}
	return days
}

func namesMonth(text string) bool {
	return slices.ContainsFunc(letterRuns.FindAllString(text, -1), func(word string) bool { return monthNamed(word) != 0 })
}
