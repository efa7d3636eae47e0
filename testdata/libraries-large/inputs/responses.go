package inputs

import (
	"database/sql"
	"net/http"

	"github.com/labstack/echo/v4"
)

func ownsParcel(db *sql.DB, tenantID, id string) error {
	return db.QueryRow("SELECT id FROM parcels WHERE tenant_id = $1 AND id = $2", tenantID, id).Scan(&id)
}

func answerIfForeign(c echo.Context, db *sql.DB, tenantID, id string) error {
	if ownsParcel(db, tenantID, id) != nil {
		return c.JSON(http.StatusNotFound, "no such parcel")
	}
	return nil
}

func failIfForeign(db *sql.DB, tenantID, id string) error {
	if ownsParcel(db, tenantID, id) != nil {
		return echo.NewHTTPError(http.StatusNotFound, "no such parcel")
	}
	return nil
}

// A response that was written returns nil, so the handler goes on.
func GuardOnlyAnswers(c echo.Context, db *sql.DB, tenantID string) {
	if id := c.Param("id"); answerIfForeign(c, db, tenantID, id) == nil {
		db.Exec("DELETE FROM parcels WHERE id = $1", id) // want `\(ownership\)`
	}
}

func GuardFails(c echo.Context, db *sql.DB, tenantID string) {
	if id := c.Param("id"); failIfForeign(db, tenantID, id) == nil {
		db.Exec("DELETE FROM parcels WHERE id = $1", id) // proved
	}
}
