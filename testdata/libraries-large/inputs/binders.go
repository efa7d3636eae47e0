package inputs

import (
	"database/sql"

	"github.com/gin-gonic/gin"
	"github.com/labstack/echo/v4"
)

func OnlyHeader(c echo.Context, db *sql.DB) {
	var in struct {
		TenantID string `header:"X-Tenant-ID"`
	}
	if c.Bind(&in) == nil {
		db.Exec("DELETE FROM parcels WHERE tenant_id = $1", in.TenantID) // strict `header.*\(untrusted\)`
	}
}

func HeaderOrBody(c echo.Context, db *sql.DB) {
	var in struct {
		TenantID string `header:"X-Tenant-ID" json:"tenant_id"`
	}
	if c.Bind(&in) == nil {
		db.Exec("DELETE FROM parcels WHERE tenant_id = $1", in.TenantID) // want `body.*\(untrusted\)`
	}
}

type pathOrBody struct {
	TenantID string `uri:"tenant_id" json:"tenant_id"`
}

func PathLast(c *gin.Context, db *sql.DB) {
	var in pathOrBody
	if c.ShouldBindJSON(&in) == nil && c.ShouldBindUri(&in) == nil {
		db.Exec("DELETE FROM parcels WHERE tenant_id = $1", in.TenantID) // strict `path.*\(untrusted\)`
	}
}

func BodyLast(c *gin.Context, db *sql.DB) {
	var in pathOrBody
	if c.ShouldBindUri(&in) == nil && c.ShouldBindJSON(&in) == nil {
		db.Exec("DELETE FROM parcels WHERE tenant_id = $1", in.TenantID) // want `body.*\(untrusted\)`
	}
}

// A validator says that the input is well formed, not whose it is.
func Validated(c echo.Context, db *sql.DB, tenantID string) {
	in := struct{ TenantID, ID string }{tenantID, c.Param("id")}
	if c.Validate(&in) == nil {
		db.Exec("DELETE FROM parcels WHERE id = $1", in.ID) // want `\(ownership\)`
	}
}

func HeaderOverPath(c echo.Context, db *sql.DB) {
	var in struct {
		TenantID string `param:"tenant" header:"X-Tenant-ID"`
	}
	if c.Bind(&in) == nil {
		db.Exec("DELETE FROM parcels WHERE tenant_id = $1", in.TenantID) // strict `header.*\(untrusted\)`
	}
}

func IDInPathOrHeader(c echo.Context, db *sql.DB, tenantID string) {
	var in struct {
		ParcelID string `param:"parcel" header:"X-Parcel"`
	}
	if tenantID != "" && c.Bind(&in) == nil {
		db.Exec("DELETE FROM parcels WHERE id = $1", in.ParcelID) // want `path.*\(ownership\)`
	}
}
