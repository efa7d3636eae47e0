package clients

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// langChainRetriever lowers ToRetriever as the search whose options it freezes.
func (r *reader) langChainRetriever() []ir.Site {
	search := catalog.Owner(r.call) + "#VectorStore.SimilaritySearch"
	return r.Sites(ir.Call(search, arg(r.call, 0), ir.Zero, arg(r.call, 1), arg(r.call, 2)))
}

// langChainTagged lowers a call on a store that keeps its name space, the last
// partition slot, as metadata in a shared collection.
func (r *reader) langChainTagged(site ir.Site, filter *ir.Term) ir.Site {
	if n := len(r.entry.Partition); n > 0 {
		nameSpace := r.entry.Partition[n-1].Of(r.call)
		// A handle out of sight stays a partition: it may be one tenant's.
		if !nameSpace.IsZero() && !nameSpace.Is(r.call.Receiver().Untyped()) {
			site.Partition = ir.List(slices.DeleteFunc(site.Partition.Items(), nameSpace.Is)...)
			site.Filter = and(site.Filter, r.equals(ir.Const("namespace"), nameSpace))
		}
	}
	site.Filter = and(site.Filter, r.cases(filter, func(filter *ir.Term) *ir.Term {
		switch name := filter.TypeName(); {
		case r.entry.Role == catalog.Index:
			return r.fields(filter)
		case r.entry.Format == catalog.LangChainWeaviate:
			return r.weaviate(filter)
		case name == "string", strings.Contains(name, "."):
			// The store silently drops a filter of any type but map[string]any.
			return ir.Anything
		}
		return r.fields(filter)
	}))
	return site
}

// langChainAzure reads a filter that the store silently drops unless it is a string.
func (r *reader) langChainAzure(t *ir.Term) *ir.Term {
	return r.cases(t, func(t *ir.Term) *ir.Term {
		if t.Kind == ir.KindTyped && (t.Text != "string" || t.Num&ir.Many != 0) {
			return ir.Anything
		}
		return r.expression(t)
	})
}

// conversation lowers a call on a handle that holds one conversation. A handle
// made in sight is scoped by the key of its constructor's entry. If that has
// none it lives in the process and is its maker's own, unless the entry's value
// is another handle that it wraps.
func (r *reader) conversation(site ir.Site, handle *ir.Term) []ir.Site {
	made := handle.Bare()
	if made.Kind == ir.KindRecord {
		made = made.Base()
	}
	entry := r.cat.Lookup(made.Text)
	switch {
	case made.Kind == ir.KindZero:
		return nil
	case made.Kind != ir.KindCall || entry == nil:
		site.Partition = ir.List(handle)
		if name := holder(handle); name != "" {
			site.Name = name
		}
	case len(entry.Key) > 0:
		site.Filter = r.optional(entry.Key[0].Trace(made, catalog.Last), session)
	default:
		return r.conversation(site, entry.Value.Of(made))
	}
	return []ir.Site{site}
}

// genkit reads a retriever's configuration, whose type tells the plugin. With
// none, that of the reference in the value slot applies.
func (r *reader) genkit(site ir.Site, config *ir.Term) ir.Site {
	if reference := r.entry.Value.Of(r.call); config.IsZero() && catalog.Named(reference, "NewRetrieverRef") {
		config = arg(reference, 1)
	}
	hasNameSpace := false
	site.Filter = and(site.Filter, r.cases(config, func(config *ir.Term) *ir.Term {
		_, plugin, _ := strings.Cut(config.TypeName(), "/genkit/go/plugins/")
		plugin, _, _ = strings.Cut(plugin, ".")
		switch plugin {
		case "":
			return r.fields(config)
		case "pinecone":
			// The plugin never sends the options' Filter.
			hasNameSpace = true
		case "postgresql", "alloydb":
			return r.expression(ir.Field(config, "Filter"))
		}
		return ir.Anything
	}))
	if hasNameSpace {
		site.Partition = ir.Append(site.Partition, ir.List(ir.Field(catalog.Settle(config), "Namespace")))
	}
	return site
}

// adkState keeps the site of an entry that all users of an application share.
func adkState(site ir.Site) []ir.Site {
	if parts := site.Key.Parts(); len(parts) == 0 || !strings.HasPrefix(constant(parts[0]), "app:") {
		return nil
	}
	site.Partition = ir.Zero // whose session it is makes no difference
	return []ir.Site{site}
}
