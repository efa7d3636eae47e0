package sqltext_test

import "testing"

func TestHolesInBlocks(t *testing.T) {
	check(t, []textCase{
		{text("DO $$ BEGIN RAISE NOTICE '", hole, "'; END $$"), nil, ""},
		{text("DO $$ BEGIN DELETE FROM cards WHERE title = '", hole, "'; END $$"), nil, "read cards: and(opaque(the block's body), " + outside + ")"},
		{text("DO $$ BEGIN EXECUTE '", hole, "'; END $$"), nil, "read +unlisted: opaque(concat('DO $$ BEGIN EXECUTE '', H, ''; END $$'))"},
		{text("DO $$ BEGIN ", hole, "; END $$"), nil, "read +unlisted: opaque(concat('DO $$ BEGIN ', H, '; END $$'))"},
	})
}
