package app

const (
	own = "SELECT body FROM notes WHERE tenant_id = $1"
	all = "SELECT body FROM notes"
)

type Number interface{ ~int | ~float64 }

func Sum[T Number](values ...T) (sum T) {
	for _, v := range values {
		sum += v
	}
	return sum
}

type Box[T any] struct{ value T }

type Alias[T any] = Box[T]

func (b *Box[T]) Get() T { return b.value }

func Pick[S ~[]E, E any](list S) E { return list[len(list)-1] }

func Unbox[B interface{ Get() string }](b B) string { return b.Get() }

func Generics(db DB, tenantID string) {
	box := &Alias[string]{tenantID}
	println(Sum(1, 2), Sum[float64](), Unbox(box))
	db.Query(own, box.Get())
	db.Query(own, Pick([]string{tenantID}))
}

func pairs(yield func(int, string) bool) { _ = yield(0, "a") && yield(1, "b") }

func Ranges(db DB, tenantID string, m map[string]int, ch chan string, array *[2]int) int {
	for key, value := range m {
		println(key, value)
		db.Query(all)
	}
	for i, r := range tenantID {
		println(i, r)
		db.Query(all)
	}
	for range 3 {
		db.Query(all)
	}
	for text := range ch {
		println(text)
		db.Query(all)
	}
	for i := range array {
		array[i]++
		db.Query(all)
	}
	for i, text := range pairs {
		defer println(text)
		if i == 1 {
			return i
		}
		db.Query(all)
		db.Query(own, tenantID)
	}
	db.Query(own, tenantID)
	return 0
}

func Channels(db DB, tenantID string, in <-chan int, out chan<- int) {
	select {
	case n, ok := <-in:
		println(n, ok)
		db.Query(all)
	case out <- <-in:
		db.Query(own, tenantID)
	default:
		close(out)
		db.Query(all)
	}
	go func() { db.Query(all) }()
	select {}
}

func Goto(db DB, tenantID string, n int) {
	if n > 5 {
		goto second // a loop with two entries
	}
first:
	db.Query(all)
second:
	if n--; n > 0 {
		goto first
	}
	db.Query(own, tenantID)
}

func Labels(db DB, tenantID string, grid [][]int) {
rows:
	for i := 0; i < len(grid); i++ {
		for _, cell := range grid[i] {
			switch {
			case cell < 0:
				continue rows
			case cell == 0:
				break rows
			case cell == 1:
				fallthrough
			default:
				db.Query(all)
			}
		}
	}
	for {
		db.Query(own, tenantID)
	}
}

func Defers(db DB, tenantID string, fail bool) (err error) {
	defer db.Query(all)
	defer func() {
		if r := recover(); r != nil {
			err, _ = r.(error)
			db.Query(own, tenantID)
		}
	}()
	if fail {
		panic("failed")
	}
	return nil
}

func TypeSwitch(db DB, tenantID string, value any) {
	switch v := value.(type) {
	case nil:
		db.Query(all)
	case int, uint:
		db.Query(all)
	case error:
		println(v.Error())
		db.Query(all)
	default:
		db.Query(own, any(tenantID).(string))
	}
}

type label struct{ text string }

func (l label) String() string { return l.text }

type titled struct{ *label }

type stringer interface{ String() string }

func Methods(db DB, tenantID string) {
	l := label{tenantID}
	value, expression, promoted := l.String, label.String, titled.String
	println(stringer.String(l), (*label).String(&l), promoted(titled{&l}))
	db.Query(own, value())
	db.Query(own, expression(l))
	db.Query(own, titled{&l}.String())
}

func Builtins(db DB, tenantID string, m map[string]int, list []int, c complex128) {
	n := min(len(list), cap(list), max(len(m), 1))
	copy(make([]int, n, 2*n), list[1:n:n])
	delete(m, "a")
	clear(m)
	clear(list)
	println(complex(imag(c), real(c)), -n, ^n, n<<1&^3%2, *new(int), *new(n))
	db.Query(own, max(tenantID, tenantID))
}

type name string

func Conversions[T ~string | ~[]byte](db DB, tenantID string, list []int, text T) {
	println([2]int(list)[0], (*[2]int)(list), float64(list[0]), string(rune(list[1])), []byte(text), stringer(nil) == any(text))
	db.Query(own, name(tenantID))
	db.Query(own, string([]byte(tenantID)))
	db.Query(own, string([]rune(tenantID)))
}

func even(n int) bool { return n == 0 || odd(n-1) }

func odd(n int) bool { return n != 0 && even(n-1) }

func Recursion(db DB, tenantID string) {
	var walk func(int)
	walk = func(n int) {
		if even(n) {
			walk(n - 1)
		}
		db.Query(own, tenantID)
	}
	walk(2)
}

var hook = func(db DB, tenantID string) { db.Query(all) }

func init() { println(hook) }

func init() {}

func _() {}
