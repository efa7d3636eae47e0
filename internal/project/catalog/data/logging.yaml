library: zap
module: go.uber.org/zap
version: v1.28.0
calls:
  - package: go.uber.org/zap
    symbols: [Logger.Fatal*, Logger.Panic*, SugaredLogger.Fatal*, SugaredLogger.Panic*]
    role: exit
  - package: go.uber.org/zap
    symbols: ["*", Logger.*, SugaredLogger.*]
    role: log
---
library: zerolog
module: github.com/rs/zerolog
version: v1.35.1
calls:
  - package: github.com/rs/zerolog
    symbols: [Logger.*, Event.*, Context.*]
    role: log
  - package: github.com/rs/zerolog/log
    symbols: ["*"]
    role: log
---
library: logrus
module: github.com/sirupsen/logrus
version: v1.10.2
calls:
  - package: github.com/sirupsen/logrus
    symbols: [Fatal*, Panic*, "*Logger.Fatal*", "*Logger.Panic*", Entry.Fatal*, Entry.Panic*]
    role: exit
  - package: github.com/sirupsen/logrus
    symbols: ["*", "*Logger.*", Entry.*]
    role: log
---
library: klog
module: k8s.io/klog/v2
version: v2.140.0
calls:
  - package: k8s.io/klog/v2
    symbols: [Fatal*, Exit*]
    role: exit
  - package: k8s.io/klog/v2
    symbols: [Info*, Warning*, Error*, Verbose.*]
    role: log
---
library: logr
module: github.com/go-logr/logr
version: v1.4.4
calls:
  - package: github.com/go-logr/logr
    symbols: [Logger.*]
    role: log
---
library: OpenTelemetry
module: go.opentelemetry.io/otel
version: v1.48.0
calls:
  - package: go.opentelemetry.io/otel/attribute
    symbols: [String*, Int*, Bool*, Float*, Key.*]
    role: log
---
library: OpenTelemetry tracing
module: go.opentelemetry.io/otel/trace
version: v1.48.0
calls:
  - package: go.opentelemetry.io/otel/trace
    symbols: [WithAttributes, Span.SetAttributes, Span.SetStatus, Span.AddEvent, Span.RecordError]
    role: log
