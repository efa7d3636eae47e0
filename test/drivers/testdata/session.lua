-- An editing session in the small fixture, whose Count query has lost its tenant.
-- No buffer is ever saved.

local function ours()
  return vim.tbl_filter(function(d) return d.source == 'tenantvet' end, vim.diagnostic.get(0))
end

-- Waits until the current buffer shows just these rules and no error. gopls
-- drops the analyzers' diagnostics when a package does not compile.
local function await(step, ...)
  local want = { ... }
  local function shown()
    return vim.deep_equal(vim.tbl_map(function(d) return d.code end, ours()), want)
      and #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) == 0
  end
  assert(vim.wait(180000, shown, 50), step .. ': the buffer shows ' .. vim.inspect(vim.diagnostic.get(0)))
  return ours()[1]
end

local function replace(old, new)
  for row, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
    local first, last = line:find(old, 1, true)
    if first then
      return vim.api.nvim_buf_set_text(0, row - 1, first - 1, row - 1, last, { new })
    end
  end
  error('the buffer lacks ' .. old)
end

local function open(file) vim.cmd('hide edit ' .. file) end

open('store/store.go')
local leak = await('on opening', 'query')
assert(vim.fn.getline(leak.lnum + 1):find('FROM tickets'), 'wrong line: ' .. vim.inspect(leak))
assert(leak.end_col > leak.col, 'nothing is underlined')
assert(leak.user_data.lsp.codeDescription.href:find('/docs/rules/query%.md$'), 'no link to the rule')
assert(#leak.user_data.lsp.relatedInformation > 0, 'no trace')

local function quickFix(diagnostic, title)
  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action) return action.title:find(title) end,
    context = { only = { 'quickfix' }, diagnostics = { diagnostic.user_data.lsp } },
  })
end

quickFix(leak, '^add tenant_id')
await('after the quick fix that adds the tenant')
assert(vim.fn.getline(leak.lnum + 1):find('tenant_id = $2 AND status = $1", status, tenantID)', 1, true), 'the tenant was not added')

local comment = ' //tenantvet:allow qeury articles are public'
replace('FROM articles")', 'FROM articles")' .. comment)
local typo = await('with a misspelt rule', 'directive')
quickFix(typo, '^write query')
await('after the quick fix')
assert(vim.fn.getline(typo.lnum + 1):find('allow query articles'), 'the quick fix was not applied')

-- An unsaved edit in one package changes the findings of another.
open('keys/keys.go')
replace('scope + ":" + name', 'name')
open('counts/counts.go')
await('after an unsaved edit to the key helper', 'cachekey')

-- Also of one that does not import it, and whose buffer is not touched.
open('api/api.go')
await('before an edit to the implementation')
open('store/plans.go')
replace('FROM plans', 'FROM tickets')
open('api/api.go')
await('after an unsaved edit to the implementation', 'query')
open('counts/counts.go')

-- No Go file changes here.
vim.fn.writefile({ 'strcit: true' }, '.tenantvet.yml')
assert(await('with a bad configuration', 'unchecked').message:find('strcit'))
vim.fn.writefile({ 'rules:', '  disable: [cachekey]' }, '.tenantvet.yml')
await('with the rule disabled')

io.stdout:write('session complete\n')
