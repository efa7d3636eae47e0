calls:
  - {package: example.com/people/layers, symbols: [Router.Use], role: use}
  - {package: example.com/people/layers, symbols: [Router.Handle], role: route}
