# Model-written. The grammar of questions, as regular expressions over whole words in lower case, with no accents or hyphens.
# Line breaks within one do not count.

# What a question asks for. Of several, one followed by "é que" counts, or else the first in this list.
kinds:
  hour: |-
    (?:(?:a|ate|para|de|desde|a partir de) )?que horas?|(?:a )?qual (?:e )?a hora|(?:ainda )?falta (?:muito|quanto)(?: tempo)?
    |quanto (?:tempo )?(?:e que )?falta|(?:ja )?(?:sao|esta na|e) (?:quase )?horas? d[eoa]|ainda demora(?: muito)?|demora muito
    |(?<=se )(?:muito )?(?:cedo|tarde)(?=\W*$)
  when: |-
    (?:(?:em|a|ate|para|de) )?que (?:dias?|altura|data)(?: da semana| do mes)?|qua(?:l|is) (?:e |sao )?[oa]s? (?:dias?|horarios?|data)
    |que horario|(?:ate |para )?quando|quantas vezes|de quanto em quanto tempo|(?<=saber )o horario
  price: |-
    (?:a |em |por )?quanto(?! tempo)(?: e que)?(?: (?:se |me |nos )?(?:custam?|levam?|cobram?|paga|pago|fica))?|qual (?:e )?o (?:preco|valor|custo)
    |que preco|(?:e|sao) (?:de graca|gratis|gratuit[oa]s?|car[oa]|pag[oa]|a pagar)|(?:paga se|se paga)(?: alguma coisa|(?= para| pel))
  count: quant[oa]s|quanto tempo|que idade
  where: |-
    (?:por |para |de )?a?onde|(?:em|para|de|a) que (?:sitio|lado|lugar|piso|andar|sala|parte|rua|zona|porta|corredor|terra)
    |qual (?:e )?o (?:caminho|piso|andar)|qual (?:e )?a (?:porta|sala)(?= d)|como (?:e que )?(?:eu )?(?:chego|vou|se vai|se chega)|ha (?:ca |aqui )?algum (?:sitio|lugar|canto)
    |em (?:baixo|cima) ou
  whom: (?:com|a) quem
  who: |-
    (?<!ha )quem|como (?:e que )?(?:\w+ ){0,3}(?:se chamam?|chamam? se)|chamam? se como|que nome(?: tem)?|tem nome
    |(?:qual|como) (?:e )?(?:o nome|a graca)
  why: porque|por que
  how: (?<!nao )como
  what: o que|^(?:de|em|com) que(?= )|(?<=saber )(?=[oa] )|qual|quais|(?:^|(?<=, )|(?<=[ao] ))que(?= (?!\w+ (?:nao|me)\b))|que(?= \w+ (?:e|ha|temos|dao)\b)|que(?=\W*$)

# What a phrase of staff's asks for when it is a title, such as "Hora do almoço".
titles: {hour: "^horas?", when: "^(?:horarios?|dias?|data) d[eoa]s?", price: "^(?:precos?|custo|valor)", where: "^(?:local|localizacao)"}
# A phrase with one of these is no title.
greeting: bom|boa|ola|adeus|obrigad[oa]|ate|que|muito|nao|sim

# Without a question mark, a sentence asks only if it has one of these.
asking: |-
  (?:quando|a?onde|quem|quanto|como|o que|qual) e que|(?:a|ate|para) que horas?|(?:em|a|ate) que dias?
  |(?:em|para) que (?:sitio|lado|piso|andar|sala|rua)|qual e|quais sao
  |quando (?:e(?! para)|ha|vem|temos|sao)|onde (?:e|fica|ficam)|o que (?:ha|temos|e (?:o|a|hoje|amanha))|quanto custa|como se chama|falta muito
  |(?:o que|quem|a?onde|(?<!vez em )quando|quanto|como|qual)$|que \w+ (?:e que|dao|temos|ha)|sera que
  |^(?:\w+,? ){0,3}(?:diga|diz) (?:me|la)|(?:quer|queria|quero|gostava de|preciso de) saber|sabe(?: me)? dizer|sabe se
  |como e (?:o nome|a graca)|(?:se chama|chama se) como|quant[oa]s (?:\w+ )?e que|(?:com|a) quem (?:\w+ )?(?:falo|digo|peco)
  |com que e que|(?:e|sao) de que$|quanto (?:e|se paga)|quando e$|(?:baixo|cima) ou (?:la |ca )?em
  |nao sei (?:onde|quando|o que e|quem e)|ha (?:ca |aqui )?(?:algum|alguma|alguem)
# These ask too, in a short turn that has no punctuation of its own.
perhaps_asking: ^(?:e |entao )*(?:a?onde|quem(?! nao| me dera| \w+r\b)|qual|quanto|quando se|o que|que \w+ e)|(?<!bem que )ha(?! (?:muito|\w+ (?:anos|dias|meses)))|posso(?! dizer)|podemos|podem?(?! ser)|deixam|e permitido|temos(?! de| que)|alguma coisa|sempre (?:ha|vem)|(?:carne|peixe) ou|calha|n?algum dia|e preciso|(?:vem|ha|fazem|dao) (?:ca )?(?:alguem|alguma?)|(?:e|fica) a?onde|onde (?:posso|arranjo|ponho|deixo)|(?:se|houve|temos) o que|o que se (?:come|faz|janta|almoca)|esta ca hoje|e (?:hoje|amanha|n[oa] \w+) que|paga se|tem nome|que \w+ (?:e|era|foi|vai ser)(?= \w*$| hoje| amanha)|ainda (?:esta|estao|dao|vem)|ja (?:funciona|veio|chegou|abriu)|nao (?:e|sao)$|ou (?:que|nao|como)$
# With one of these, a turn that has no final mark may ask. It is answered only on strong evidence.
doubtful: |-
  n?algum|n?alguma|alguem|ou|^se eu|da para|costumam|paga|dao|(?:e|sao) (?:hoje|amanha)
  |a?onde|quem|quant[oa]s?|qual|quais|^que|que (?:dias?|horas)
# A fact with one of these, or of the `permission` words, states a rule.
rule: pede se|por favor nao|nao se \w+|nunca|devem?|obrigatorio
permission: posso|podemos|podem?|podera|deixam?|permitid[oa]|proibido|autorizam|possivel|tenho (?:de|que)|e preciso
# It asks about the robot, or for its opinion.
personal: |-
  tu|te(?! l[oa])|ti|voce|teus?|tuas?|seus?|suas?|contigo|consigo(?=\W*$)|gostas?(?! de saber)|gostou|achas? d[eoa]s?|(?<!se )achas?|achou|conheces?|preferes?
  |queres|(?<!sabes )podes(?! me dizer| dizer)|^(?:e )?(?:ja )?(?:tem|tens|quer|vais|costumas?)(?! (?:de|haver|ca|aqui))|preferid[oa]|favorit[oa]|hei de (?:fazer|dizer)|sugere|significa|quer dizer
# A tag makes no question of what someone tells.
tag: ", (?:sabe|sabia|nao e|ne|percebe|nao acha|viu|entendeu|ta)\\W*$"
# Asked for an hour, these ask when an outing ends.
returning: volt(?:a|am|amos)(?! a \w+r\b)|regress\w+|de volta
# It asks for a name, and not for who does something.
naming: chamam?|nome|graca|quem e [oa]
# It asks which one, as "Que filme vão passar?" does. That there is a film is no answer.
which: (?<!\bo )que (?!e\b)\w+ (?:e|vamos|vao|dao)
follow_up: ^(?:(?:entao|ah|olhe|pois|sim|obrigad[oa]|esta bem|ja agora|mas),? )*e(?! (?:verdade|pena|bom|boa|que)\b)
doing: (?:para|que) (?:se )?fazer|faz(?:emos| se)|se faz|(?:vamos|vai se|se vai|a|vao|posso) fazer|fizemos|fizeram|se fez|marcad[oa]|acontece|se passa|alguma coisa|ha|temos|houve|vai haver

periods:
  manha: (?:de|(?:da|na) parte da|da|pela|esta|a) manha(?:zinha)?|antes do almoco|antes de almocar|depois do pequeno almoco
  tarde: (?:de|(?:da|na) parte da|da|a|esta|pela) tard(?:e|inha)|(?:depois d[eo]|a seguir ao) (?:almoco|almocar|lanche)|antes do (?:lanche|jantar)
  noite: (?:de|da|a|esta|pela) noit(?:e|inha)|ao serao|de madrugada|(?:depois d[eo]|a seguir ao) jantar
  dia: (?<=\w )(?:de|durante o) dia(?! \d)

# What an answer must hold, for each kind of question that its own phrase does not ask.
holds:
  hour: '\d ?h|\d:\d\d|\d horas|(?:as|das) (?:\d|uma|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|onze)|meio dia|meia noite|manha|tarde|(?:a|de) noite|(?:depois|antes) d|a seguir|qualquer hora|refeicoes'
  when: 'segunda|terca|quarta|quinta|sexta|sabado|domingo|\dª|dias? \d|\d de [a-z]|\d/\d|todos os|todas as|diariamente|semana|quinze|mes\b|mensal|uteis|amanha|janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro'
  price: '\d ?€|€|euro|centimo|gratis|gratuit|de graca|incluid|sem custo|nao se paga'
  where: '\b(?:n[oa]s?|num|numa|junto|ao lado|ao fundo|ao pe|em frente|perto|atras|a (?:entrada|direita|esquerda|porta)|rua|avenida|largo|(?:ao|a) (?:parque|jardim|praia|mercado|museu|centro|santuario))\b(?! (?:dias?|(?:segunda|terca|quarta|quinta|sexta|sabado|domingo)s?|(?:primeir|ultim|proxim|segund|terceir)[oa](?! andar| piso)|inicio|fim|final|mes|maximo|verao|inverno|proprio|vespera)\b)'
  who: '\bpel[oa]s? (?:enferm|auxiliar|ajudante|animador|equipa|funcionari|medic[oa]\b|tecnic)'
  why: 'porque|devido|por causa|por motivo|obras|avari|fechad|encerrad'
  food: '\b(?:cha|pao|bolachas?|leite|iogurtes?|fruta|cevada|torradas?|bolo|papas?|sumo|cereais)\b'
  end: '\bate\b|regress|\bvolta|(?:das|entre as) \d.* as \d|\d ?[-–] ?\d'
