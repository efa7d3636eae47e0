package strict

import "example.com/sdk"

type ResearchAgent struct{ provider sdk.Provider }

func (a *ResearchAgent) Run(topic string) (answer string, transcript []sdk.Message) {
	transcript = []sdk.Message{{Text: topic}}
	answer = a.provider.Send(sdk.Prompt{Messages: transcript})
	return answer, append(transcript, sdk.Message{Text: answer})
}

type Planner struct {
	provider sdk.Provider
	research *ResearchAgent
}

func (p *Planner) Whole(question string) string {
	_, transcript := p.research.Run(question)
	said := append([]sdk.Message{{Text: question}}, transcript...)
	return p.provider.Send(sdk.Prompt{Messages: said}) // want `^the whole transcript of ResearchAgent.Run is passed to the parent's model; pass only its result$`
}

func (p *Planner) Result(question string) string {
	answer, _ := p.research.Run(question)
	return p.provider.Send(sdk.Prompt{Messages: []sdk.Message{{Text: question}, {Text: answer}}})
}
