package learn

import "valet/solver/internal/picture/cnn"

// A matrix is some values with a stride for each axis, so that transposing it costs nothing.
type matrix struct {
	values           []float32
	rows, cols       int
	rowStep, colStep int
}

func dense(values []float32, cols int) matrix {
	return matrix{values, len(values) / cols, cols, cols, 1}
}

func (m matrix) transposed() matrix { return matrix{m.values, m.cols, m.rows, m.colStep, m.rowStep} }

// packed copies a matrix, row by row.
func (m matrix) packed() matrix {
	values := make([]float32, 0, m.rows*m.cols)
	for i := range m.rows {
		for j := range m.cols {
			values = append(values, m.values[i*m.rowStep+j*m.colStep])
		}
	}
	return dense(values, m.cols)
}

// multiply adds a×b to sum. The rows of b are dense, and their length is a multiple of 8.
func multiply(sum []float32, a, b matrix) {
	terms := make([]cnn.Term, a.cols)
	for i := range a.rows {
		count := 0
		for k := range a.cols {
			count += terms[count].Set(a.values[i*a.rowStep+k*a.colStep], k*b.cols)
		}
		cnn.Accumulate(sum[i*b.cols:][:b.cols], terms[:count], b.values)
	}
}
