package booking

import "example.com/ormfixture/ent/predicate"

const EdgeRoom = "room"

func HasRoom() predicate.Booking                      { return nil }
func HasRoomWith(...predicate.Room) predicate.Booking { return nil }
