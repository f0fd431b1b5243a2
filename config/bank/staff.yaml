# Model-written. The ways in which a sentence may differ from a phrase of care staff and still count as the same words.
# Sentences are compared in lower case, with no accents or punctuation and with their figures in words.

# [regular expression over whole words, replacement], applied in order to the sentence and to the phrase.
rewordings:
  - ['bom dia|boa (?:tarde|noite)|(?:por|se faz|faz|faca) favor|ja agora|por acaso|obrigad[oa]|(?:e|sera) que', '']
  - ['^(?:(?:ola|olh[ae]|o|oh|e|mas|entao|robo|desculp[ae]|eu) )+', '']
  - ['^(?:(?:nao |me )?(?:sabes?|podes?|podias?|consegues?) (?:me )?(?:dizer|indicar|explicar)|diga|diz|sabes?|achas?)(?: me)?(?: la)?(?: se)?', '']
  - ['^(?:(?:queria|quero|gostava|gostaria|preciso|precisava)(?: de)? (?:saber|perguntar)|(?:ja )?nao (?:sei|me lembro))(?= \w)(?: se)?', '']
  - ['(?:a|para) que horas?|(?:a )?qual (?:e )?(?:a hora|o horario)|que horario', 'quando']
  - ['(?:em )?que (?:sitio|lado|lugar)|aonde|(?:qual (?:e )?o caminho|como (?:eu )?(?:chego|vou|se vai|se chega))(?= (?:para|ao?)\b)', 'onde']
  - ['onde (?:ficam?|esta|estao|se encontra|encontro|(?:eu )?posso encontrar)|(?:ficam?|esta|estao) onde', 'onde']
  - ['(?:vai|vao) (?:ser|haver)|costumam? (?:ser|haver)|servem|se serve|servid[oa]s?|(?<=quando )comecam?', '']
  - ['(?:temos|ha)(?= (?:hoje )?(?:para|ao|de) )', '']
  - ['(?:o )?que|qual|quais', 'que']
  - ['(segunda|terca|quarta|quinta|sexta)s? feiras?', '\1']
  - ['(sabado|domingo|visita)s', '\1']
  - ['(?:vamos|vou|se) almocar|almoca(?:mos)?', 'almoco']
  - ['(?:vamos|vou|se) jantar|janta(?:mos)?|janto', 'jantar']
  - ['(?:vamos|vou|se) lanchar|lancha(?:mos)?|lancho', 'lanche']
  - ['podemos|se pode|pode se|e (?:possivel|permitido)', 'posso']
  - ['podia|poderia|podera', 'pode']
  - ['queria|gostava de|gostaria de|apetece me|apetecia me', 'quero']
  - ['(?:vir|ir)(?: ca| la)?(?= \w+[aei]r\b)', '']
  - ['chega|vira|vai (?:vir|chegar)|costuma vir', 'vem']
  - ['vai abrir|costuma abrir', 'abre']
  - ['vai fechar|costuma fechar|encerra', 'fecha']
  - ['ligar(?= (?:ao?|para) (?:a |o )?(?:meu|minha))', 'telefonar']
  - ['quarto de banho|sanitarios?|lavabos?', 'casa de banho']
  - ['remedios?|medicamentos?|medicacao|comprimidos?', 'remedio']
  - ['te ve', 'televisao']
  - ['(estou|ando|sinto me|me sinto) (?:muito |tao )?(\w+(?:ad|id|inh|os))[oa]', 'estou \2']
  - ['duas', 'dois']
  - ['numero (?=\w)', '']
  # The number, where it is no article.
  - ['(quarto|sala|piso|andar|mesa|cama|porta|bloco|dia|e|a|da) uma?(?! (?:pouco|bocad))', '\1 1']
  - ['uma?$', '1']

# Say nothing about who, what or when. With no day named, today is meant.
light: >
  o a os as um uma uns umas de do da dos das em no na nos nas ao aos pelo pela para pra com e são será me se eu
  cá lá aqui aí hoje agora este esta neste nesta logo afinal então mas também mesmo sempre já ainda muito tão pouco
  bocado bocadinho normalmente lar robô comigo horas

# These, verbs and days may stand anywhere in the sentence. Other words must keep their order.
movable: que quando onde quem como quanto quantos quantas porque não nunca manhã tarde noite madrugada

# Named in any sentence of the turn, one of these must be in the phrase too.
days: >
  anteontem ontem amanhã segunda terça quarta quinta sexta sábado domingo semana mês feriado natal páscoa
  janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
