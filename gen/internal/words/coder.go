package words

// These and the arithmetic below are mirrored in templates/js/rules/dictionary.js.
const (
	symbols  = 27 // the end of a word, and a to z; every other choice has fewer
	reward   = 12
	maxTotal = 30_000
	maxSpan  = 1 << 30
	minSpan  = maxSpan >> 6
)

// A tally scores how often each symbol has come in one context; its last entry
// is their sum. A symbol's weight is one more than its score.
type tally [symbols + 1]uint16

// A coder is an adaptive range coder. It writes one long fraction in base 64,
// narrowing it for each symbol, so that a likely symbol costs less than a bit.
type coder struct {
	digits    []byte
	low, span uint32
}

func (c *coder) put(t *tally, symbol byte) {
	below := uint32(symbol)
	for _, score := range t[:symbol] {
		below += uint32(score)
	}
	unit := c.span / (uint32(t[symbols]) + symbols)
	c.low += unit * below
	c.span = unit * (uint32(t[symbol]) + 1)
	if c.low >= maxSpan {
		c.carry()
	}
	for c.span < minSpan {
		c.shift()
	}
	t.learn(symbol)
}

func (c *coder) carry() {
	c.low -= maxSpan
	i := len(c.digits) - 1
	for ; c.digits[i] == '0'+63; i-- {
		c.digits[i] = '0'
	}
	c.digits[i]++
}

func (c *coder) shift() {
	c.digits = append(c.digits, '0'+byte(c.low/minSpan))
	c.low = c.low % minSpan << 6
	c.span <<= 6
}

// finish writes the five digits that low still holds.
func (c *coder) finish() []byte {
	for range 5 {
		c.shift()
	}
	return c.digits
}

func (t *tally) learn(symbol byte) {
	t[symbol] += reward
	t[symbols] += reward
	if t[symbols] > maxTotal {
		t[symbols] = 0
		for i := range symbols {
			t[i] /= 2
			t[symbols] += t[i]
		}
	}
}
