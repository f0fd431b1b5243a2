# What staff's pages call things. Model-written.

alerts:
  en:
    self_harm: Self-harm
    fire: Fire
    fall: Fall
    medical: Medical emergency
    help: Call for help
    leaving: Wants to leave
    mistreatment: Reports mistreatment
    pain: Pain
    toilet: Needs the toilet
    thirst: Thirst or hunger
    nurse: Asks for staff
  pt:
    self_harm: Risco de suicídio
    fire: Fogo
    fall: Queda
    medical: Emergência médica
    help: Pedido de socorro
    leaving: Quer ir-se embora
    mistreatment: Queixa de maus-tratos
    pain: Tem dores
    toilet: Precisa da casa de banho
    thirst: Tem sede ou fome
    nurse: Chama alguém da equipa

# Each state of a robot: its tone, and its name for carers.
states:
  listening: [good, À escuta]
  speaking: [good, A falar]
  thinking: [good, A pensar]
  loading: [fair, A arrancar]
  inactive: [fair, Em pausa]
  muted: [fair, Microfone desligado]
  error: [bad, Com avaria]
  absent: [bad, Sem ligação]

weekdays: [segunda, terça, quarta, quinta, sexta, sábado, domingo]

# For carers: a regular expression that finds a refusal in English, and the same in Portuguese.
refusals:
  needs a name: Escreva o nome da pessoa.
  An id has: Escreva um identificador que comece por uma letra ou um algarismo, como o número do quarto.
  '(.+) is already the \w+ of (.+)\. Choose': 'O identificador \1 já pertence a \2. Escolha outro.'
  not consented to being remembered: Esta pessoa não autorizou que o robô guarde memórias.
  memory has been erased: Essa memória foi apagada ou substituída entretanto.
  needs some words: Escreva algumas palavras.
  '(?:at most|longer than) ([\d,]+) characters': 'Há um texto com mais de \1 caracteres. Encurte-o ou divida-o.'
  'at most [\d,]+ (?:memories|reminders)': Esta pessoa chegou ao limite. Apague primeiro o que já não serve.
  has passed: Essa hora já passou. Escolha outra.
  more than two years: Essa data fica a mais de dois anos. Confirme-a.
  no such person: Essa pessoa foi apagada entretanto.
  '^(?:volume|speaking_rate|patience)\b': O volume, o ritmo ou a paciência está fora dos limites.
  no column headed: O robô não percebe esta tabela. Precisa das colunas «Pergunta» e «Resposta», ou dos dias da semana.
  'Cannot write (\S+)': 'Não foi possível gravar \1. Avise quem instalou o robô.'
  '(?s)(?:line|row) (\d+).*': 'O robô não percebe a linha \1, por isso nada foi alterado. Veja se falta a pergunta ou a resposta.'
