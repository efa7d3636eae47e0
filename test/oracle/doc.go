// Package oracle tests a tenantvet binary on generated services, whose
// behaviour is known from running them against SQLite. It needs a C compiler.
//
// TestOracle requires that no service that leaks is called scoped throughout,
// that none without a mistake has a finding, and that most are proved or
// blamed. TestRefactorings requires that verdicts and findings stay the same
// when code is rearranged. The script run passes on these flags:
//
//	-tenantvet FILE  the binary; by default $TENANTVET, or else one built from the checkout
//	-seed N          which programs to generate
//	-programs N      how many for the oracle
//	-refactored N    how many to refactor
//	-first N         the index of the first; a program depends only on the seed and its index
//	-match TEXT      keep only the programs with a choice that contains the text
//	-keep DIR        leave the programs and their outcomes there, and run only those that have changed
//	-show N          how many programs to describe for each kind of failure
//
// Relative paths start from test/oracle. For example:
//
//	test/oracle/run -run Oracle -seed 2 -programs 5000 -keep "$HOME/oracle"
package oracle
