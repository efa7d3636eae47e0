library: asynq
module: github.com/hibiken/asynq
version: v0.26.0
calls:
  - package: github.com/hibiken/asynq
    symbols: [NewTask, NewTaskWithHeaders]
    role: queue
    value: 1
  - package: github.com/hibiken/asynq
    symbols: [ServeMux.Handle, ServeMux.HandleFunc, Server.Run, Server.Start]
    role: consume
  - package: github.com/hibiken/asynq
    symbols: [Task]
    role: job
  - package: github.com/hibiken/asynq
    symbols: [Task.Payload]
    role: pass
    value: recv
---
library: River
module: github.com/riverqueue/river
version: v0.51.2
calls:
  - package: github.com/riverqueue/river
    symbols: [Client.Insert]
    role: queue
    value: 0
  - package: github.com/riverqueue/river
    symbols: [Client.InsertTx]
    role: queue
    value: 1
  - package: github.com/riverqueue/river
    symbols: [Client.InsertMany, Client.InsertManyFast]
    role: queue
    value: 0[].Args
  - package: github.com/riverqueue/river
    symbols: [Client.InsertManyTx, Client.InsertManyFastTx]
    role: queue
    value: 1[].Args
  - package: github.com/riverqueue/river
    symbols: [WorkFunc]
    role: consume
  - package: github.com/riverqueue/river
    symbols: [Job]
    role: job
---
library: Temporal
module: go.temporal.io/sdk
version: v1.51.0
calls:
  - package: go.temporal.io/sdk/client
    symbols: [Client.ExecuteWorkflow]
    role: queue
    callback: 1
    value: 2
  - package: go.temporal.io/sdk/workflow
    symbols: [ExecuteActivity, ExecuteLocalActivity, ExecuteChildWorkflow]
    role: queue
    callback: 0
    value: 1
  - package: go.temporal.io/sdk/workflow
    symbols: [GetInfo]
    role: job
  - package: go.temporal.io/sdk/activity
    symbols: [GetInfo]
    role: job
  - package: go.temporal.io/sdk/worker
    symbols: ["*Registry.Register*"]
    role: consume
