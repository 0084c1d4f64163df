package ownpuzzles

import "strings"

// These words are in English, French, German, Spanish and Dutch, as normalise writes them.

const (
	dateWords = "date dates datum datums fecha fechas"
	dayWords  = "day days jour jours tag tage dia dias dag dagen data daten termin when"
	tileWords = "tile tiles rack plaque plaques tuile tuiles jeton jetons tirage karte karten kartchen zahlenkarte zahlenkarten " +
		"kachel kacheln plattchen stein steine ficha fichas kaartje kaartjes tegel tegels"
	targetWords = "target targets cible cibles objectif objectifs ziel ziele zielzahl zielzahlen objetivo objetivos " +
		"doel doelen doelgetal doelgetallen"
	titleWords = "title titles titre titres titel titels titulo titulos uberschrift"
)

// headings are tried in order, and a field takes the columns of its first rule that matches any.
// So "Number" holds the tiles only if no column is called "Tiles".
var headings = []headingRule{
	{dateField, isWord, strings.Fields(dateWords)},
	{dateField, isWordAboveDates, strings.Fields(dayWords)}, // "Day" may also hold weekdays.
	{dateField, containsWord, strings.Fields(dateWords)},
	{dateField, isWord, strings.Fields(dayWords)},

	{targetsField, isWord, strings.Fields(targetWords)},
	{targetsField, containsWord, strings.Fields(targetWords)},
	{targetsField, isWord, strings.Fields("goal goals but buts meta metas")},
	{targetsField, isWord, strings.Fields("total totals totaux result results resultat resultats ergebnis ergebnisse resultado resultados uitkomst uitkomsten")},

	{tilesField, isWord, strings.Fields(tileWords)},
	{tilesField, containsWord, strings.Fields(tileWords)},
	{tilesField, isWord, strings.Fields("numbers cards nombres chiffres cartes zahlen numeros cifras cartas tarjetas getallen cijfers kaarten stenen")},
	{tilesField, isWord, strings.Fields("number card nombre chiffre carte zahl numero cifra carta tarjeta getal cijfer kaart steen")},

	{titleField, isWord, strings.Fields(titleWords)},
	{titleField, containsWord, strings.Fields(titleWords)},
	{titleField, isWord, strings.Fields("heading headings caption name names nom noms namen nombre naam theme themes thema tema temas")},

	{gameField, isWord, strings.Fields("game games jeu jeux spiel spiele juego juegos spel spellen")},
}

// Any prefix of these names is accepted, so the only abbreviations listed are those that are not prefixes.
var (
	monthNames = []string{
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
	}
	weekdayNames = []string{
		"sunday dimanche sonntag domingo zondag",
		"monday lundi montag lunes maandag",
		"tuesday mardi dienstag martes dinsdag",
		"wednesday mercredi mittwoch miercoles woensdag",
		"thursday jeudi donnerstag jueves donderdag",
		"friday vendredi freitag viernes vrijdag",
		"saturday samedi samstag sonnabend sabado zaterdag",
	}
)

// fillerWords add nothing to "the 14th of March", "le 1er mars", "14 de marzo de 2027" or "2027年3月14日".
var fillerWords = strings.Fields("the of st nd rd th le er den der el de del o e ste 年 月 日")

// lookUp returns the index of each entry with a name that starts with the word.
// There may be several: "do" is Thursday in German, and Sunday in Spanish.
func lookUp(word string, names []string) (indexes []int) {
	for i, entry := range names {
		if strings.Contains(" "+entry, " "+word) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
