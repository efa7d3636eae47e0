isolation: namespace
calls:
  - package: example.com/helpdesk/provider
    symbols: [Complete]
    role: prompt
    key: [0]
    value: 1
  - package: example.com/helpdesk/provider
    symbols: [Nearest]
    role: search
    partition: [0]
    filter: 1
