package inputs

import (
	"database/sql"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

type licence struct{ TenantID string }

type Gate struct{ db *sql.DB }

func (g *Gate) valid(key string, c echo.Context) (bool, error) {
	var l licence
	if err := g.db.QueryRow("SELECT tenant_id FROM licences WHERE token = $1", key).Scan(&l.TenantID); err != nil {
		return false, err
	}
	c.Set("licence", &l)
	return true, nil
}

// The library's middleware signs a tenant in through the project's validator.
func (g *Gate) Register(e *echo.Echo) {
	e.DELETE("/licences/:id", func(c echo.Context) error {
		_, err := g.db.Exec("DELETE FROM licences WHERE id = $1", c.Param("id")) // want `\(ownership\)`
		return err
	}, middleware.KeyAuth(g.valid))
}
