package signin

import (
	"database/sql"
	"net/http"

	"example.org/sessions"
	"github.com/gin-gonic/gin"
)

type Server struct{ db *sql.DB }

// admit passes the request on for the middleware that calls it.
func admit(c *gin.Context) {
	tenantID := sessions.Default(c).Get("tenant_id")
	if tenantID == nil {
		c.AbortWithStatus(http.StatusUnauthorized)
		return
	}
	c.Set("caller", tenantID)
	c.Next()
}

func (s *Server) Routes(r *gin.Engine) {
	r.Use(func(c *gin.Context) { admit(c) })
	r.GET("/all", s.all)
}

func (s *Server) all(*gin.Context) {
	s.db.Query("SELECT label FROM parcels") // want `although tenantID is available.*\(query\)`
}
