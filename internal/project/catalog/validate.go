package catalog

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Roles returns every role.
func Roles() []Role {
	return []Role{
		Search, Fetch, Index, Purge, Recall, Remember, Statement,
		CacheRead, CacheWrite, CacheLoad, CacheDelete, CacheScan, Prompt,
		Build, Pass, Decode, Input, Handler, Bypass, Log, Exit,
		Route, Group, Use, Wrap, Endpoint, Chain, Stages, Compose, Serve, Intercept, Next, Abort,
		Bind, BindTagged, Set, Get, Request, Relay,
		Queue, Consume, Job,
	}
}

var symbolSyntax = regexp.MustCompile(`^[\pL\d_*]+(\.[\pL\d_*]+)?$`)

// Validate returns the first thing that is wrong with the entry.
func (e Entry) Validate() error {
	switch {
	case e.Package == "":
		return errors.New("package is missing")
	case strings.ContainsAny(e.Package, "# \t"):
		return fmt.Errorf("package %q is not an import path", e.Package)
	case len(e.Symbols) == 0:
		return errors.New("symbols is missing")
	case e.Role == "":
		return errors.New("role is missing")
	}
	for _, symbol := range e.Symbols {
		if !symbolSyntax.MatchString(symbol) {
			return fmt.Errorf("symbol %q is not Func, Type.Method or Type.Field", symbol)
		}
	}
	for _, err := range []error{
		oneOf("role", e.Role, Roles()...),
		oneOf("repeat", e.Repeat, Last, All),
		oneOf("empty", e.Empty, MatchesNothing, MatchesEverything),
		oneOf("discarded", e.Discarded, Lost, Kept, KeptMidChain),
		oneOf("origin", e.Origin, Header, Path, Query, Body, Model),
		e.validateSlots(),
	} {
		if err != nil {
			return err
		}
	}
	if e.Role.IsAccess() && e.Role != Statement {
		if err := oneOf("format", e.Format, Formats()...); err != nil {
			return err
		}
	}
	if key := e.missingKey(); key != "" {
		return fmt.Errorf("role %s needs %s", e.Role, key)
	}
	return nil
}

func oneOf[T ~string](key string, value T, valid ...T) error {
	if value == "" || slices.Contains(valid, value) {
		return nil
	}
	names := make([]string, len(valid))
	for i, v := range valid {
		names[i] = string(v)
	}
	return fmt.Errorf("%s %q is not one of %s", key, value, strings.Join(names, ", "))
}

func (e Entry) validateSlots() error {
	for _, slot := range slices.Concat(e.Partition, e.Key, []Slot{e.Table, e.Filter, e.Value, e.Into, e.Callback, e.Router}) {
		if slot == "" {
			continue
		}
		if err := slot.validate(); err != nil {
			return fmt.Errorf("slot %w", err)
		}
	}
	return nil
}

// missingKey names a key that the entry's role cannot do without.
func (e Entry) missingKey() string {
	keyed := slices.Contains([]Role{CacheRead, CacheWrite, CacheLoad, CacheDelete}, e.Role)
	switch {
	case keyed && len(e.Key) == 0 && e.Format == "" && len(e.Partition) == 0:
		return "key"
	case len(e.Key) == 0 && slices.Contains([]Format{Save, Like, Column, With}, e.Format), len(e.Key) == 0 && e.Role == Build && e.Format == Upsert:
		return "key"
	case (e.Role == Set || e.Role == Get) && len(e.Key) == 0:
		return "key"
	case (e.Role == Pass || e.Role == Queue || e.Role == Set) && e.Value == "":
		return "value"
	case (e.Role == Decode || e.Role == Bind || e.Role == BindTagged) && e.Into == "":
		return "into"
	case (e.Role == Handler || e.Role == Endpoint || e.Role == Route && e.Router != "") && e.Callback == "":
		return "callback"
	case (e.Role == Input || e.Role == Handler) && e.Origin == "":
		return "origin"
	}
	return ""
}
