package progress

// ClassKey is the storage key of the Class.
const ClassKey = "corro.class"

// classVersion is the format of Class. Raising it takes a tested migration.
const classVersion = 1

// Class is the results that a teacher has gathered. It is no part of a pupil's progress.
type Class struct {
	Version int `json:"version"`
	// Claimed is set once someone has pasted results here, or has said that they are the teacher.
	Claimed bool `json:"claimed,omitempty"`
	// Results holds the fragment of each link, which is judged afresh on reading.
	Results []string `json:"results,omitempty"`
	Strays  []Stray  `json:"strays,omitempty"`
}

// Stray is a message that gave no result.
type Stray struct {
	// Fault is "cut", "changed", "newer", "unsound", "task", "foreign" or, with no Link, "none".
	Fault string `json:"fault"`
	// Link is its link's beginning, and Near what tells whose it is.
	Link string `json:"link"`
	Near string `json:"near,omitempty"`
}

// Class returns the keeper of the teacher's table, which is read when first asked for.
func (s *Store) Class() *Keeper[Class] {
	if s.class == nil {
		stamp := func(c *Class) (int, int) { return c.Version, 0 }
		complete := func(c *Class) *Class {
			c.Version = classVersion
			return c
		}
		s.class = format[Class]{ClassKey, classVersion, stamp, complete}.open(s.storage)
	}
	return s.class
}

// ClearClass erases the table, and any copies set aside, which hold pupils' names too.
func (s *Store) ClearClass() {
	k := s.Class()
	k.Update(func(c *Class) { c.Results, c.Strays = nil, nil })
	for n := 1; k.storage.Read(k.asideKey(n)) != ""; n++ {
		if k.storage.Write(k.asideKey(n), "") != nil {
			return
		}
	}
	k.damaged = false
}
