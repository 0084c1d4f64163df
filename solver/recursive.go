package solver

// A recursion writes out every expression of one size in postfix order: it
// either puts a tile on a stack, or takes a step on the top two numbers.
type recursion struct {
	*tables // only for the rules and the budget
	goal    goal
	size    int
	wanted  window
	used    [maxTiles]bool
	// nodes[i] is the i-th tile or step so far, and below[i] the node under it on the stack.
	nodes [2 * maxTiles]expression
	below [2 * maxTiles]int
}

// searchRecursive offers the goal each value that it wants, from expressions of one size.
func (t *tables) searchRecursive(g goal, size int) {
	r := &recursion{tables: t, goal: g, size: size, wanted: g.wanted(size)}
	r.continueFrom(0, 0)
}

func (r *recursion) continueFrom(nodes, tiles int) {
	if !r.tick() || r.wanted.isEmpty() {
		return
	}
	if nodes == 2*r.size-1 {
		if root := &r.nodes[nodes-1]; r.wanted.holds(root.value) {
			r.goal.offer(root.value, r.size, root.clone)
			r.wanted = r.goal.wanted(r.size)
		}
		return
	}
	if stacked := 2*tiles - nodes; stacked >= 2 {
		r.trySteps(nodes, tiles)
	}
	if tiles < r.size {
		r.tryTiles(nodes, tiles)
	}
}

func (r *recursion) tryTiles(nodes, tiles int) {
	for i, tile := range r.tiles {
		if r.used[i] || i > 0 && tile == r.tiles[i-1] && !r.used[i-1] {
			continue
		}
		r.used[i] = true
		r.nodes[nodes], r.below[nodes] = expression{value: Whole(int64(tile)), size: 1}, nodes-1
		r.continueFrom(nodes+1, tiles+1)
		r.used[i] = false
	}
}

func (r *recursion) trySteps(nodes, tiles int) {
	under := r.below[nodes-1]
	a, b := &r.nodes[under], &r.nodes[nodes-1]
	if compareNumbers(a.value, b.value) < 0 {
		return // The same two come up in the other order.
	}
	try := func(left *expression, op Op, right *expression) {
		result, ok := apply(left.value, op, right.value, r.fractions)
		if ok && (result != a.value && result != b.value || !r.skipsIdle()) {
			r.nodes[nodes], r.below[nodes] = expression{value: result, op: op, left: left, right: right}, r.below[under]
			r.continueFrom(nodes+1, tiles)
		}
	}
	for _, op := range r.ops {
		try(a, op, b)
	}
	if r.fractions {
		try(b, Divide, a)
	}
}

// clone copies an expression out of the nodes, which are about to be reused.
func (e *expression) clone() *expression {
	if e.isTile() {
		return leaf(e.value)
	}
	return join(e.left.clone(), e.op, e.right.clone(), e.value)
}
