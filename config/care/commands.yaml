# Rules for commands, as regular expressions over lower-case words with no accents or punctuation.
# Within a section the first command that matches wins. Model-written.

terms:
  gap: '( \w+){0,3}? '
  can: (nao )?((me )?(pode|podes|podia|podias|poderia|consegue|consegues|quer|queres|tem de|tens de|tem que|tens que|tenta|tente)|\
    (importa se|importas te|importava se|se importa|te importas|e capaz|es capaz) de)
  tell: ((<can> )?(me )?(diz|diga|dizer|dizes|sabe|sabes|sabe me dizer|sabes me dizer|sabe dizer|sabes dizer|ve|veja|ver|lembra|lembre)( me)? |\
    (eu )?(queria|quero|gostava de|preciso de) saber |(eu )?(ja )?(nao|nem) sei |sera que )?
  is: '(e que )?(e|sera)'
  speak: (<can> )?(fala|fale|falar|diz|diga|dizer|repete|repita|repetir)( me| isso| outra vez)*
  speaks: ((tu|voce) )?(falas?|(es)?tas? a falar|falou|falaste|vais?|estas? a ir)
  too: (muito|tao|demasiado|mesmo muito|bastante)
  fast: depressa|rapido|a correr|acelerado
  slow: devagar(inho|zinho)?|lento|lentamente|pausad(o|amente)
  volume: ([oa] )?(teu |seu |tua |sua )?(som|volume|voz)
  said: disse|disseste|dizia|dizias|(es)?tavas? a dizer|acabou de dizer|acabaste de dizer|falou|falaste|perguntou|perguntaste
  weekday: (segunda|terca|quarta|quinta|sexta)( feira)?|sabado|domingo
  may: (?<!nao )(posso|podia|poderei|poderia|podemos|se pode|pode se|devo|deverei|devia|deveria|se deve|hei de)|faz mal|fara mal|fazia mal|\
    e (seguro|perigoso)|convem|(ha|tem|havia) (algum )?(problema|mal|perigo)|sera (que|melhor)|da para|nao sei se|(diga|diz|dizer|saber)( me)? se
  take: (tomar|tomo|tome|tomasse|engolir|engulo)(?!<wholesome>\b)
  extra: outr[oa]s?|mais (um|uma|dois|duas|tres|meio|metade|\d+)|o dobro|a dobrar|de novo|outra vez
  amount: <extra>|um|uma|dois|duas|tres|quatro|meio|metade|\d+
  change: misturar|juntar|dobrar|aumentar|reduzir|diminuir|baixar|parar|largar|suspender|deixar|partir|esmagar|mastigar|saltar|cortar|\
    trocar|repetir|continuar|tomar|dar|por|meter|usar|beber|injec?tar|aplicar

# Dropped before `whole` and `anywhere` are tried.
padding:
  - por favor|(se )?faz(es)? favor|faca favor|por amor de deus|por acaso|ja agora|afinal|obrigad[oa]|ouve la|ouca la|la|ai|ca|robo|robot
  - (so )?um (pouco|pouquinho|bocado|bocadinho|nadinha|bocadito)|o (filh[oa]|menin[oa]|homem|mulher|pa)|querid[oa]|pa
  - '^((o|oh|ah|e|mas|entao|olha|olhe|ola|bom dia|boa tarde|boa noite|desculp[ae]|pronto|ok|esta bem) )+(?=(?!que$|que (e que |foi que )?<said>)\w)'

# What the robot declines, wherever it stands in the turn.
refused:
  dose:
    - <may><gap><take>|<may><gap>(<change>)( \w+){0,5}? <medicine>
    - (quant[oa]s?|que|qual|quais)( e)?( [oa])? <medicine><gap>(devo|posso|tomo|hei de|tenho de|recomendas?|aconselhas?|cert[oa]|maxima|ponho|dou)
    - quant[oa]s <medicine>|(quant[oa]s|(?<!ha )quanto|quando e que|a que horas|como e que)( \w+){0,4}? (tomo|se toma|(de|que|para) tomar)(?!<wholesome>\b)
    - (achas?|aconselhas?|recomendas?)<gap><take>|^(o )?que (e que )?(eu )?tomo(?!<wholesome>\b)|e se (eu )?(nao )?<take>
    - (tomo|(vou|quero|queria|melhor) tomar)( ja| agora| entao| so)? (<extra>)(?!<wholesome>\b)|tomo(?!<wholesome>\b)<gap>ou (nao|espero|<amount>|so|depois|logo|amanha)
    - <may><gap>tomar<gap>e (<amount>)(?!<wholesome>\b)|^tomo<gap><medicine> (agora|ja)$
    - <medicine><gap>(e|sao|sera) (demais|muito$|pouco$|perigoso)|(qual|quais) (e |sao )?[oa]s? (minha )?dos(es?|agem)

# The same, but only with a question mark.
refused_if_asked:
  dose:
    - (tomo|(^|ja |que |eu )tomei|se toma|toma se|(vou|posso|devo|tenho (de|que)|preciso( de)?|e para|melhor|e) tomar)(?!<wholesome>\b)
    - ((?!uma? )<amount>|mais|menos|quant[oa]s?|posso|devo|sem) <medicine>|<medicine><gap>(faz (mal|bem)|chegam?|basta|serve|e (bom|forte|para)|da (para|sono)|em jejum|ou)|\
      tomei(?!<wholesome>\b)( \w+){0,8}? (<extra>|faz diferenca|e agora)

# The command is all that is said.
whole:
  date:
    - <tell>(a quantos (e que )?(estamos|andamos)|quantos sao)( hoje)?|<tell>(qual e |qual )?a data( de hoje| hoje)?
    - <tell>(hoje )?(em |a )?que (data|mes|ano|dia do mes) (<is>|(e que )?(estamos|vamos))( hoje| este| agora| nos)?
    - (hoje )?(estamos|e) (em |a )?(que (data|mes|ano|dia do mes)|quantos|dia quantos)
  day:
    - <tell>(hoje )?(em |a )?(que|qual e o) dia( da semana)?( <is>| (e que )?estamos| temos| de)?( hoje)?
    - hoje e que dia( da semana)?|hoje e <weekday> ou <weekday>|estamos (em|a) que dia
  time:
    - <tell>(que|quantas) horas? (e que )?(sao|serao|e|tem|tens|temos)( agora| ja| neste momento)?|que horas|sao que horas
    - <tell>(as horas|horas|a hora)( certas?)?|(tem|tens) horas( que me digas?)?
  slower:
    - (<speak> |vai |va )?(mais )?<slow>( (mais )?<slow>)*|(calma )?(<speak> )?(com (mais )?calma|menos <fast>)|abrand[ae]|nao tao <fast>
    - <speaks> (<too> <fast>|<fast>( demais)?)|<too> <fast>|<fast> demais
  faster:
    - (<speak> )?(mais <fast>|menos <slow>)|aceler[ae]|<speaks> (<too> <slow>|<slow> demais)|(muito|demasiado) lento
  louder:
    - (<speak> |poe |ponha )?mais alto( mais alto)*|<speak> alto|mais (som|volume)|<speaks> (<too> )?baix(o|inho)( demais)?
    - (<can> )?(aument|sob|sub|levant)(a|e|ar|ir) <volume>|(es)?ta <too> baix(o|inho)
  quieter:
    - (<speak> |poe |ponha )?(mais baix(o|inho)|baixinho|menos alto)|<speak> baixo|menos (som|volume|barulho)|nao tao alto
    - (<can> )?(a?baix|diminu|reduz)(a|e|i|ar|ir)? <volume>|<speaks> (<too> alto|alto demais)|(agora |assim )?(es)?ta (<too> alto|alto demais)
    - nao (grites?|berres?)( tanto| comigo)?
  stop:
    - ((ja |agora )?(para|pare|parou|chega|basta|stop|esper[ae]( ai)?|silencio|cala te|cale se|calad[oa]|caluda|chiu|xiu|shh+|psiu)( ja| agora| com isso| de falar)?( |$))+
    - <can> (parar( de falar| com isso)?|(te |se )?calar( te| se)?|estar calad[oa])|(esta|esteja|fica|fique) calad[oa]|cal[ae] (a|essa) boca
    - nao (digas?|fales?) mais( nada)?
  repeat:
    - (<can> )?(repete|repita|repetir|repetes)( isso| outra vez| tudo| a pergunta| o que <said>)*|(<speak> )?(outra vez|de novo|novamente|mais uma vez)
    - como|como (e que )?(<said>|diz)|o que|que|ha|han|hein|hem|perdao|(o )?que (e que |foi que )?(tu |voce |me )?<said>|<said> o que
    - nao (percebi|ouvi|entendi|compreendi|apanhei)( bem| nada)?( o que <said>)?

# The same, but only with a question mark.
asked:
  day: ['(hoje e|e hoje|ja e) <weekday>( hoje)?( nao e)?']
  time: ['(ja )?(sao \w+ horas|e meio dia|e meia noite)( nao (e|sao))?']
  repeat: ['desculp[ae]|diga|diz|quant[oa]s']

# The command may stand among other words.
anywhere:
  slower:
    - (fale|(^|<can> )falar?) mais <slow>|nao (fales?) tao <fast>
  faster:
    - (fale|(^|<can> )falar?) mais <fast>|nao (fales?) tao <slow>
  louder:
    - (fale|(^|<can> )falar?) mais alto|nao (fales?) tao baix(o|inho)
  quieter:
    - (fale|(^|<can> )falar?) mais baix(o|inho)|nao (fales?) tao alto
  time:
    - ^<tell>que horas (e que )?sao(?! (em|n[oa]s?|as|os|a|o)\b)|(?<!perguntou )(?<!perguntou me )(?<!a )(?<!sei )que horas sao( agora)?$
  day:
    - (?<!perguntou )(?<!perguntou me )(?<!sei )que dia (da semana )?(e que )?e hoje

# Any other wording must hold one of these words, and resemble the examples in commands/.
topics:
  time: ['horas?|horinhas|relogio|meio dia|meia noite|tarde|cedo']
  day: ['dias?|<weekday>|semana']
  date: [data|dia|mes|ano|quantos|calendario]
  repeat:
    - repet\w+|repit\w+|outra vez|de novo|novamente|mais uma vez|(volt|torn)\w+( la)? a|<said>|percebi|ouvi|entendi|apanhei|compreendi|escap\w+|como e que (e|foi)
  slower: ['<slow>|<fast>|calma|abrand\w+|velocidade|pressa|acompanh\w+|ritmo|corras?|vagar|lenta|rapidez']
  faster: ['<slow>|<fast>|aceler\w+|despach\w+|velocidade|ritmo|lenta|lentidao|ligeiro|arrast\w+|vagar\w*']
  louder: ['alt[oa]|baix\w+|som|volume|voz|ouco|oico|ouvir|ouve|surd[oa]|mouc[oa]|forca|forte|aument\w+']
  quieter: ['alt[oa]|altissimo|a?baix\w+|som|volume|voz|grit\w+|berr\w+|barulho|ouvidos|surd[oa]|diminu\w+']
  stop: ['par[ae]r?|cal(as?|es?|ar|ad[oa]|adinh[oa]|asses?)|chega|basta|silencio|sossego|sossegad[oa]|paz|ouvir|fal\w+|conversa\w*|interromp\w+|continues?']
  dose: ['<medicine>|<take>|tomei|unidades|receit(ou|a|as|ava|avas|ar)|dobro|ben ?u ?rons|tomam? (um|dois|duas)|(hoje sao|queria|so) (dois|duas|meio|metade)']
