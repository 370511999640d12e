package practice

import "corro/app/progress"

const (
	// passingStreak is long enough to take in most kinds, and too long for lucky guesses.
	passingStreak = 5
	// failingStreak is how many misses in a row bring easier exercises.
	failingStreak = 2
)

// levelOf returns the level that suits a pupil, whatever the device has saved.
func levelOf(skill progress.Skill) int { return min(max(skill.Level, 1), progress.Levels) }

// atLevel moves a pupil to a level. A streak belongs to the level where it was made.
func atLevel(skill progress.Skill, level int) progress.Skill {
	if level != levelOf(skill) {
		skill.Streak = 0
	}
	skill.Level = level
	return skill
}

// counted returns the skill after the first answer to an exercise. Revision of
// a level already passed, set by someone else's link, leaves the pupil's level alone.
func counted(skill progress.Skill, level int, fixed, right bool) progress.Skill {
	skill.Tried++
	if right {
		skill.Right++
	}
	if fixed && level <= skill.Mastered {
		return skill
	}
	skill = atLevel(skill, level)
	if right {
		skill.Streak = max(skill.Streak, 0) + 1
	} else {
		skill.Streak = min(skill.Streak, 0) - 1
	}
	switch {
	case skill.Streak >= passingStreak:
		skill.Level, skill.Streak, skill.Mastered = min(level+1, progress.Levels), 0, max(skill.Mastered, level)
	case skill.Streak <= -failingStreak:
		skill.Level, skill.Streak = max(level-1, 1), 0
	}
	return skill
}
