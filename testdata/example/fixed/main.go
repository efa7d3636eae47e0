// This command is a support assistant that serves many tenants. It comes in two
// versions: compare them with "diff -r leaky fixed".
package main

import (
	"context"
	"log"

	"example.com/support/internal/demo"
)

func main() {
	assistant, err := NewAssistant()
	if err != nil {
		log.Fatal(err)
	}
	if err := demo.Run(context.Background(), assistant); err != nil {
		log.Fatal(err)
	}
}
