"""Korean names for the cards that the Korean rulebook does not name. These are ours: model-translated."""

from ..core.words import spellings

NAMES = spellings("""
    natori                 | 나토리
    kiruko                 | 키루코
    flash-fireworks        | 섬광 불꽃
    good-medicine          | 굿 메디슨
    just-idea              | 저스트 아이디어
    bad-medicine           | 배드 메디슨
    do-my-best             | 힘낼게
    time-to-eat            | 잘 먹겠습니다
    punch                  | 펀치
    doping                 | 도핑
    bullet-catch           | 불릿 캐치
    datara                 | 다타라
    kasane                 | 카사네
    uwan                   | 우완
    double-bullet          | 더블 불릿
    overboost              | 오버부스트
    recycle                | 리사이클
    stealth-bullet         | 스텔스 불릿
    paralyze-bullet        | 패럴라이즈 불릿
    cool-down              | 쿨다운
    rapid-charge           | 고속 충전
    create-bullet          | 총탄 생성
    emergency-dodge        | 긴급 회피
    layered-barrier        | 다층 방벽
    capacitor              | 축전 장치
    thunder-cannon         | 굉뢰포
    steady-breath          | 호흡 정돈
    armor-piercing-grenade | 철갑 유탄
    poison-bullet          | 포이즌 불릿
    stratagem              | 계략
    chaff                  | 채프
    freeze-bullet          | 프리즈 불릿
    snipe                  | 스나이프
    bullet-break           | 불릿 브레이크
    headshot               | 헤드샷
    intercept              | 요격
    headlong-rush          | 돌관
    comeback               | 기사회생
    demolition             | 발파
    explosive-round        | 폭렬탄
    fighting-spirit        | 기백
    trade-blows            | 맞쏘기
    slam                   | 내려치기
    indomitable            | 불요불굴
    impact-charge          | 임팩트 차지
    quick-joint            | 퀵 조인트
    drain-bolt             | 드레인 볼트
    healing-tube           | 힐링 튜브
    reload-supporter       | 리로드 서포터
    spiral-shooter         | 스파이럴 슈터
    diversion              | 디버전
    auto-cannon            | 오토 캐논
    antimatter-round       | 반물질 광탄
    disruption-beam        | 교란 광선
    flash-screen           | 섬광막
    blasting-beam          | 폭쇄 광선
    subspace-beam          | 아공 광선
    gravity-orb            | 다중력 광구
    overload-orb           | 과부하 광구
""")
