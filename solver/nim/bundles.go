package nim

import (
	"math/bits"
	"slices"
)

// Division says that N = Quotient · Divisor + Remainder.
type Division struct {
	N, Quotient, Divisor, Remainder int64
}

// Divide splits n into bundles of size divisor and what is left over.
func Divide(n, divisor int64) Division {
	return Division{n, n / divisor, divisor, n % divisor}
}

// Split returns the bundles of 1, 2, 4, 8, … that add up to n, from the largest.
func Split(n int64) []int64 {
	var sizes []int64
	for n > 0 {
		size := int64(1) << (bits.Len64(uint64(n)) - 1)
		sizes, n = append(sizes, size), n-size
	}
	return sizes
}

// Column is one binary place of the piles' values.
type Column struct {
	Size  int64 // 1, 2, 4, 8, …
	Piles []int // those whose value has a bundle of this size
}

// Paired reports whether the column's bundles pair off with none left over.
func (c Column) Paired() bool { return len(c.Piles)%2 == 0 }

// Columns splits values into bundles of 1, 2, 4, 8, …, from the largest size
// in use down to 1.
func Columns(values []int64) []Column {
	places := max(bits.Len64(uint64(slices.Max(values))), 1)
	columns := make([]Column, places)
	for place := range columns {
		column := &columns[place]
		column.Size = 1 << (places - 1 - place)
		for i, value := range values {
			if value&column.Size != 0 {
				column.Piles = append(column.Piles, i)
			}
		}
	}
	return columns
}
